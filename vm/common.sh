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
cache=${TILESHIFT_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/tileshift}
cache=$(realpath -m "$cache")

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

# locked FILE COMMAND...: run COMMAND while no other caller holds FILE.
locked() {
	local file=$1

	shift
	mkdir -p "${file%/*}"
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
cached() {
	[ -d "$1" ] || locked "$1.lock" fill_cache "$@" >&2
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
