# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash disable=SC2154 # the caller sets $work and $kdir
#
# Running the compiler on code that is not trusted.

BUILD_CPU_SECONDS=60
BUILD_MEMORY_KB=$((600 * 1024))
BUILD_FILE_KB=$((32 * 1024))

# C can include any file that the compiler can read, such as the answers or
# another student's work.  Set $isolation to the best way here to prevent that.
choose_isolation() {
	isolation=bubblewrap
	isolated "$work" true 2>/dev/null && return
	isolation=nobody
	chmod 711 "$work"
	((EUID == 0)) && mkdir -p "$work/probe" &&
		isolated "$work/probe" test -r "$kdir/Makefile" 2>/dev/null && return
	isolation=none
}

# isolated DIRECTORY COMMAND...: run COMMAND there, with nothing else to write.
isolated() (
	local dir=$1 path wrapper=()

	cd "$dir" || exit
	case $isolation in
	bubblewrap)
		wrapper=(bwrap --unshare-all --die-with-parent --cap-drop ALL
			--dev /dev --proc /proc --tmpfs /tmp)
		for path in /usr /bin /lib /lib64 /etc/alternatives "$kdir"; do
			wrapper+=(--ro-bind-try "$path" "$path")
		done
		wrapper+=(--bind "$dir" "$dir" --chdir "$dir")
		;;
	nobody)
		chown -R 65534:65534 .
		wrapper=(setpriv --reuid 65534 --regid 65534 --clear-groups
			--no-new-privs)
		;;
	esac
	ulimit -t $BUILD_CPU_SECONDS -v $BUILD_MEMORY_KB -f $BUILD_FILE_KB
	exec env -i PATH=/usr/bin:/bin LC_ALL=C timeout --foreground 1800 \
		"${wrapper[@]}" "${@:2}" </dev/null
)
