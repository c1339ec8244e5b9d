# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash disable=SC2154 # the caller sets $work and $kdir
#
# Running the compiler on code that is not trusted.

BUILD_CPU_SECONDS=60
BUILD_MEMORY_KB=$((600 * 1024))
BUILD_FILE_KB=$((32 * 1024))

# C can include any file that the compiler can read, such as the answers or
# another student's work.  Set $isolation to the best way here to prevent that.
# If that is none, $isolation_error says why, and what would help.
choose_isolation() {
	local said probe=(test -r "$kdir/Makefile")

	isolation=bubblewrap
	said=$(isolated "$work" "${probe[@]}" 2>&1) && return
	isolation_error=$(explain_bubblewrap "$said")
	if ((EUID == 0)); then
		isolation=nobody
		chmod 711 "$work"
		mkdir -p "$work/probe"
		said=$(isolated "$work/probe" "${probe[@]}" 2>&1) && return
		isolation_error+=$'\n'$(explain_nobody "$said")
	fi
	isolation=none
}

# explain_bubblewrap MESSAGE
explain_bubblewrap() {
	if ! command -v bwrap >/dev/null; then
		echo "bubblewrap is not installed; install it."
	elif [ -z "$1" ]; then
		echo "inside bubblewrap, $kdir cannot be read; let everyone read it."
	elif grep -qsx 1 /proc/sys/kernel/apparmor_restrict_unprivileged_userns; then
		echo "AppArmor keeps bubblewrap from making a user namespace ($1)."
		echo "Give bwrap a profile, as docs/hosts.md shows, or grade as root."
	else
		echo "bubblewrap is installed, but failed ($1)."
		echo "Containers, chroots and some kernels refuse user namespaces."
		((EUID == 0)) || echo "Root needs none, so grade as root."
	fi
}

# explain_nobody MESSAGE
explain_nobody() {
	echo "Root can compile as the user nobody instead, but that failed too:"
	echo "${1:-nobody cannot read $kdir}."
	echo "Keep the lab kernel where everyone can read it:"
	echo "  make bundle OUT=/srv/kernel, and then grade with KERNEL=/srv/kernel"
}

# isolated DIRECTORY COMMAND...: run COMMAND there, confined by $isolation.
isolated() (
	local dir=$1 path wrapper=()

	cd "$dir" || exit
	case $isolation in
	bubblewrap)
		wrapper=(bwrap --unshare-all --die-with-parent --cap-drop ALL
			--dev /dev --proc /proc --tmpfs /tmp)
		for path in /usr /bin /lib /lib64 /etc/alternatives "$kdir" \
			${bundled:+"$bundled"}; do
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
	exec env -i PATH="${bundled:+$bundled/bin:}/usr/bin:/bin" LC_ALL=C \
		timeout --foreground 1800 "${wrapper[@]}" "${@:2}" </dev/null
)
