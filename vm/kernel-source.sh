# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash disable=SC2154 # common.sh sets $vm and $cache
#
# Kernels built here: allnoconfig plus the fragments in config/.

SOURCE_PACKAGE=linux-source-6.12

unpack_source() {
	local out=$1

	"$vm/need" xz-utils
	use_release "$(stock_release)" "$host"
	unpack "$out/package" "$SOURCE_PACKAGE"
	say "Unpacking the kernel source"
	xz -dT0 <"$out/package/usr/src/$SOURCE_PACKAGE.tar.xz" |
		tar -x -C "$out" --strip-components=1 --no-same-owner
	rm -r "$out/package"
}

# Print the source tree's path.
source_tree() {
	if [ -n "${TILESHIFT_SOURCE:-}" ]; then
		realpath -e "$TILESHIFT_SOURCE"
	else
		cached "$cache/$SOURCE_PACKAGE" unpack_source
	fi
}

# Print the options of a flavour, debug or uml, without the comments.
options() {
	grep -h -E '^(# )?CONFIG_' "$vm/config/base.config" \
		"$vm/config/$1.config"
}

# Kconfig drops an option whose dependencies are unmet without a word.
check_options() {
	local wanted=$1 config=$2 lost

	lost=$(grep '^CONFIG_' "$wanted" | grep -vxFf "$config" || true)
	lost+=$(sed -n 's/^# \(.*\) is not set/\1=y/p' "$wanted" |
		grep -xFf "$config" || true)
	[ -z "$lost" ] || die "this kernel cannot honour:"$'\n'"$lost"
}

# Keep only what external modules need, so that the result can be moved.
install_debug() {
	local src=$1 obj=$2 out=$3
	local script=$src/scripts/package/install-extmod-build

	cp "$obj/arch/x86/boot/bzImage" "$out/image"
	cp "$obj/vmlinux" "$out/vmlinux"
	make -s -C "$obj" run-command KBUILD_RUN_COMMAND="$script $out/build"
	cp "$obj/.config" "$out/build/"
}

# ARCH=um borrows headers from all over the tree, so this one stays whole.
install_uml() {
	local obj=$2 out=$3

	cp "$obj/vmlinux" "$out/image"
	ln -s "$obj" "$out/build"
}

# The objects outlast an interruption, and the next call goes on from them.
compile_kernel() {
	local flavour=$1 out=$2 obj=${2%.part}.obj src make

	[ "$host" = amd64 ] ||
		die "the $flavour kernel is built on x86-64 only; for the labs," \
			"use a bundle that was made there with HOSTS='amd64 arm64'"
	"$vm/need" gcc make libc6-dev flex bison bc perl libelf-dev
	src=$(source_tree)
	make=(make -C "$src" O="$obj" -j"$(nproc)")
	case $flavour in
	# Modules get UBSAN; the core kernel boots sooner without it.  -g1 gives
	# gdb the kernel's lines, without the bulk of its types and locals.
	debug) make+=(ARCH=x86_64 UBSAN_SANITIZE=n KCFLAGS=-g1) ;;
	uml) make+=(ARCH=um) ;;
	esac

	mkdir -p "$obj"
	options "$flavour" >"$obj/wanted"
	step "Configuring the $flavour kernel" "$obj/config.log" \
		"${make[@]}" KCONFIG_ALLCONFIG="$obj/wanted" allnoconfig
	check_options "$obj/wanted" "$obj/.config"
	step "Building the $flavour kernel, once (up to 1,600 steps)" \
		"$obj/build.log" "${make[@]}"
	"install_$flavour" "$src" "$obj" "$out"
}

# built_kernel FLAVOUR: print its directory.  New options make a new kernel.
built_kernel() {
	local key

	key=$({
		options "$1"
		printf %s "${TILESHIFT_SOURCE:-}"
	} | digest)
	cached "$cache/$1-$key" compile_kernel "$1"
}
