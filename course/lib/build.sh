# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash disable=SC2154 # the caller sets $work and $kernel
#
# Building modules and test programs.  Only the lab's own files are ever
# cached, so that one submission cannot affect the next.

# shellcheck source=course/lib/isolate.sh
. "$course/lib/isolate.sh"

TEST_CFLAGS=(-std=gnu11 -O1 -Wall -Wextra -D_GNU_SOURCE -pthread
	-Itests/device/lib)

# Set $kdir, $compiler and $toolchain, a hash of all that a build depends on.
prepare_builds() {
	local version

	kdir=$(realpath "$kernel/build")
	grep -qsx CONFIG_KASAN=y "$kdir/.config" ||
		die "$kernel is not the lab kernel: it has no KASAN"
	version=$(sed -n 's/^CONFIG_GCC_VERSION=//p' "$kdir/.config")
	# A module needs the kernel's compiler, which may not be the default.
	compiler=gcc-$((version / 10000))
	command -v "$compiler" >/dev/null &&
		[ "gcc-$(gcc -dumpversion)" != "$compiler" ] || compiler=gcc
	command -v "$compiler" >/dev/null || die "gcc is not installed"
	toolchain=$({
		"$compiler" --version
		declare -fp kbuild
		echo "${TEST_CFLAGS[*]}"
		cat "$kernel/image"
	} | digest)
	choose_isolation
}

# kbuild DIRECTORY TARGET...: run the kernel's make, isolated.  With stack-clash
# protection, a huge array cannot skip the guard page, and shows as an overflow.
kbuild() {
	isolated "$1" make -s -C "$kdir" M="$1" -j"${build_jobs:-$(nproc)}" \
		CC="$compiler" \
		CFLAGS_MODULE="-g -ffile-prefix-map=$1/= -fstack-clash-protection" \
		"${@:2}" 2>&1 | sed "s|$1/||g"
}

# Print each C file of a tree, and the path of its object in the cache.  The path
# holds a hash of the file, and one of all the headers and flags.
object_places() {
	local common sum file

	common=$(cd "$1" && find . -name '*.h' ! -path './tests/device/*' \
		! -path './tests/lab/*' -print0 | sort -z | xargs -0 sha256sum |
		cat - <(grep -v '^tileshift-y' Kbuild) | digest)
	(cd "$1" && sed -n 's/^tileshift-y += \(.*\)\.o$/\1.c/p' Kbuild |
		xargs sha256sum) | while read -r sum file; do
		echo "$file $cache/course/$toolchain/$common/${file//\//-}-${sum::16}"
	done
}

# pristine TREE FILE: succeed unless the student has changed FILE or a header.
# Only then may FILE's object come from the cache, or go into it.
pristine() {
	local file

	for file in "${lab_files[@]}"; do
		[[ $file != "$2" && $file != *.h ]] ||
			cmp -s "$1/$file" "$course/lab/start/$file" ||
			cmp -s "$1/$file" "$course/lab/reference/$file" || return 1
	done
}

# keep FILE PATH: put a file in the cache.  It appears there in one step, since
# other graders may be reading or writing that path.
keep() {
	put "$1" "$2.$BASHPID"
	mv "$2.$BASHPID" "$2"
}

# build_module TREE: make TREE/tileshift.ko.  kbuild takes NAME.o_shipped as a
# ready-made NAME.o, which is how cached objects get in.
build_module() {
	local tree=$1 file place
	local -A wanted

	while read -r file place; do
		pristine "$tree" "$file" || continue
		if [ -f "$place" ]; then
			rm "$tree/$file"
			cp "$place" "$tree/${file%.c}.o_shipped"
			: >"$tree/${file%/*}/.$(basename "$file" .c).o.cmd"
		else
			wanted[$file]=$place
		fi
	done < <(object_places "$tree")
	kbuild "$tree" modules || return
	for file in "${!wanted[@]}"; do
		keep "$tree/${file%.c}.o" "${wanted[$file]}"
	done
}

# make_tree TREE FROM: make a tree to build in, from the handout's supplied files
# and FROM's copies of the files to hand in.
make_tree() {
	local file

	mkdir -p "$1/tests"
	cp -R --no-preserve=mode "$top"/{Kbuild,driver} "$1"
	cp -R --no-preserve=mode "$top"/tests/{device,lab} "$1/tests"
	rm -f "$1/tests/lab/hidden.c"
	for file in "${lab_files[@]}"; do
		put "$2/$file" "$1/$file"
	done
}

# fill_module FROM DIRECTORY: build the module with FROM's files.  Like the other
# fill_ functions, cached() calls it if DIRECTORY is not yet in the cache.
fill_module() {
	local tree

	tree=$(mktemp -d "$work/tree.XXXXXX")
	make_tree "$tree" "$1"
	build_module "$tree" >"$tree/log" ||
		die "the lab's own module does not build:"$'\n'"$(<"$tree/log")"
	cp "$tree/tileshift.ko" "$2"
}

# lab_module start|reference: print the path of that module.
lab_module() {
	local tree=$work/key-$1 dir

	make_tree "$tree" "$course/lab/$1"
	dir=$cache/course/$toolchain/module-$(hash_tree "$tree" | digest)
	dir=$(cached "$dir" fill_module "$course/lab/$1")
	echo "$dir/tileshift.ko"
}

compile_tests() {
	isolated "$1" "$compiler" "${TEST_CFLAGS[@]}" "${@:2}" 2>&1
}

fill_library() {
	local tree

	tree=$(mktemp -d "$work/tree.XXXXXX")
	make_tree "$tree" "$course/lab/start"
	cd "$tree" || exit
	compile_tests "$tree" -r -o library.o tests/device/lib/*.c ||
		die "the test library does not build"
	cp library.o "$1"
}

# link_tests TREE PROGRAM SOURCE...: build a test program.  It is static, because
# the guest's C library may not be this machine's.
link_tests() {
	local key dir

	key=$(cat "$top"/tests/device/lib/* "$top"/driver/uapi/* | digest)
	dir=$(cached "$cache/course/$toolchain/library-$key" fill_library) ||
		exit
	cp "$dir/library.o" "$1"
	compile_tests "$1" -static -s -o "$2" library.o "${@:3}"
}

fill_tests() {
	local tree sources=(tests/lab/tests.c)

	tree=$(mktemp -d "$work/tree.XXXXXX")
	make_tree "$tree" "$course/lab/start"
	if [ -f "$top/tests/lab/hidden.c" ]; then
		sources+=(tests/lab/hidden.c)
		cp "$top/tests/lab/hidden.c" "$tree/tests/lab"
	fi
	link_tests "$tree" program "${sources[@]}" ||
		die "the lab's tests do not build"
	cp "$tree/program" "$1/tests"
}

# Print the path of the program that holds the lab's tests.
lab_program() {
	local key dir

	key=$(find "$top"/{tests/{device,lab},driver/uapi} -type f ! -name own.c \
		-print0 | sort -z | xargs -0 cat | digest)
	dir=$(cached "$cache/course/$toolchain/tests-$key" fill_tests)
	echo "$dir/tests"
}
