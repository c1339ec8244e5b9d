# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
#
# What the course's scripts share, in the repository and in a handout alike.

# shellcheck source=vm/common.sh
. "$(dirname "${BASH_SOURCE[0]}")/../../vm/common.sh"

# Sorting and matching must not vary with the user's language.
export LC_ALL=C
# shellcheck disable=SC2034 # for the scripts that include this one
course=$top/course
use_toolchain "${KERNEL:-$top/kernel}"

# Make $work, a private directory that lasts as long as the script.
make_work() {
	work=$(realpath "$(mktemp -d)")
	trap 'remove_work' EXIT
	trap 'exit 130' INT
	trap 'exit 143' TERM HUP
}

remove_work() {
	local children

	children=$(jobs -pr)
	# shellcheck disable=SC2086 # one word for each process
	[ -z "$children" ] || kill $children 2>/dev/null || true
	wait
	rm -rf "$work"
}

# put FILE TARGET: copy a file, making the directories on the way.
put() {
	mkdir -p "${2%/*}"
	cp --no-preserve=mode "$1" "$2"
}

# Print a hash of the names and contents of the files under a directory.
hash_tree() {
	(cd "$1" && find . -type f -print0 | sort -z | xargs -0r sha256sum) |
		sha256sum | cut -d' ' -f1
}

# Print the lab kernel's directory: $KERNEL, the handout's bundle, or the cache.
find_kernel() {
	local dir

	if [[ -z ${KERNEL:-} && -L $top/kernel ]]; then
		[ -d "$top/kernel" ] || die "the class's kernel is not at" \
			"$(readlink "$top/kernel"); say where: KERNEL=directory"
		dir=$("$vm/kernel" "$top/kernel")
	else
		dir=$("$vm/kernel" "${KERNEL:-debug}")
	fi
	check_path "$dir"
	[ ! -f "$dir/SHA256SUMS" ] ||
		grep -E '  (image|rootfs.cpio|build/Module.symvers)$' "$dir/SHA256SUMS" |
		(cd "$dir" && sha256sum --quiet -c >&2) ||
		die "the bundle in $dir is damaged; copy it again"
	echo "$dir"
}

# printable [LINES]: copy standard input as short lines of plain ASCII, since
# text from a submission may hold any bytes, and any number of them.
printable() {
	tr -c '\11\12\40-\176' '?' | cut -c 1-900 | sed -n "1,${1:-60}p"
}
