# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
#
# What the scripts in this directory share.  Standard output carries their
# answers, so everything meant for a person goes to standard error.

set -euo pipefail
shopt -s inherit_errexit

vm=$(dirname "$(realpath "${BASH_SOURCE[0]}")")
# shellcheck disable=SC2034 # for the scripts that include this one
top=${vm%/vm}
# Without HOME, the ~ is looked up in /etc/passwd.
cache=~/.cache
cache=${TILESHIFT_CACHE:-${XDG_CACHE_HOME:-$cache}/tileshift}
[[ $cache == /* ]] || cache=$PWD/$cache
[ ! -d "$cache" ] || cache=$(realpath "$cache")

# This machine's architecture, as Debian names it.
case $HOSTTYPE in
x86_64) host=amd64 ;;
aarch64) host=arm64 ;;
*) host=$HOSTTYPE ;;
esac

bundled=''

# A calling make's variables and job server are not meant for kbuild.
unset MAKEFLAGS MFLAGS MAKELEVEL MAKEOVERRIDES

say() {
	printf '%s\n' "$*" >&2
}

die() {
	say "${0##*/}: $*"
	exit "${die_status:-1}"
}

# A script's opening comment is its help.
usage() {
	sed -n '4,/^$/s/^# \{0,1\}//p' "$0" >&2
	exit "${die_status:-2}"
}

# Print a short hash of standard input.
digest() {
	sha256sum | cut -c1-12
}

# check_path PATH: refuse one that make or the shell would take apart.
check_path() {
	[[ $1 == *[][:space:]:\;,=#\$%\&\|\<\>\(\)*?\\\'\"\`[]* ]] || return 0
	say "The kernel's build system cannot work in a path with spaces or any"
	say "of : ; , = # \$ % & | < > ( ) [ ] * ? \\ and quotes."
	die "move or rename $1"
}

# kernel_gcc HEADERS: print the major version of the gcc that built a kernel.
kernel_gcc() {
	sed -n 's/^CONFIG_GCC_VERSION=\(.*\)....$/\1/p' "$1/.config"
}

# use_toolchain KERNEL: if that directory is a bundle with a toolchain for this
# machine, use its programs from now on, and set $bundled to where it is.
use_toolchain() {
	[[ -d $1/toolchain && -f $1/SHA256SUMS ]] || return 0
	bundled=$(cd -P "$1" && echo "$PWD/toolchain/$host")
	[ -d "$bundled" ] || die "the bundle in $1 has no toolchain for $host;" \
		"its maker can add one: make bundle HOSTS='amd64 arm64'"
	check_path "$bundled"
	[ -x "$bundled/bin/make" ] || die "the bundle in $1 has lost its links or" \
		"modes, or its disk runs no programs; copy it with tar or cp -a"
	[[ $PATH == "$bundled/bin":* ]] || PATH=$bundled/bin:$PATH
}

# writable DIRECTORY: make it, or say what to do about it.
writable() {
	mkdir -p "$1" 2>/dev/null && [ -w "$1" ] && return
	[[ $1/ == "$cache"/* ]] || die "cannot write to $1"
	die "cannot write to the cache, $cache; choose a directory that you" \
		"can write to: export TILESHIFT_CACHE=directory"
}

# locked FILE COMMAND...: run COMMAND while no other caller holds FILE.
locked() {
	local file=$1

	shift
	writable "${file%/*}"
	(
		if ! flock -w 3 9; then
			say "Waiting for another job that holds $file"
			flock 9
		fi
		"$@"
	) 9>>"$file"
}

# Turn lines into a sign of life every few seconds.
heartbeat() {
	local lines=0 start=$SECONDS last=$SECONDS

	while read -r _; do
		lines=$((lines + 1))
		if ((SECONDS - last >= 15)); then
			last=$SECONDS
			say "  $lines steps after $((last - start)) s"
		fi
	done
}

# step TITLE LOG COMMAND...: run a long command, its output going to LOG.
step() {
	local title=$1 log=$2

	shift 2
	say "$title"
	if ! "$@" 2>&1 </dev/null | tee "$log" | heartbeat; then
		tail -n 20 "$log" >&2
		die "failed: $title (the whole log is $log)"
	fi
}

# cached DIR COMMAND...: print DIR, first making it if it is missing.
#
# COMMAND gets a last argument, the directory to fill.  That is renamed to DIR
# only once it is complete, so an interrupted run leaves nothing half made.
# With $name_only set, nothing is made.
cached() {
	[[ -d $1 || -n ${name_only:-} ]] || locked "$1.lock" fill_cache "$@" >&2
	echo "$1"
}

fill_cache() {
	local dir=$1

	shift
	[ ! -d "$dir" ] || return 0
	rm -rf "$dir.part"
	mkdir -p "$dir.part"
	"$@" "$dir.part"
	mv "$dir.part" "$dir"
}
