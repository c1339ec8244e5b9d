# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash disable=SC2154 # common.sh sets $vm, $cache and $host
#
# Debian's stock kernels, unpacked into the cache and never installed.

BACKPORTS=trixie-backports

# image_package VERSION ARCH: newer releases keep vmlinuz in linux-binary.
image_package() {
	local name

	for name in linux-{binary,image}-"$1"{,-unsigned}:"$2"; do
		if package_exists "$name"; then
			echo "$name"
			return
		fi
	done
	return 1
}

# newest_version SERIES FLAVOUR ARCH: the latest with both image and headers.
newest_version() {
	local series=${1/./\\.} name

	[ "$1" != newest ] || series='[0-9]+\.[0-9]+'
	for name in $(packages_like "linux-headers-${series}([.+][^-]*)?(-[0-9]+)?-$2"); do
		if image_package "${name#linux-headers-}" "$3" >/dev/null; then
			echo "${name#linux-headers-}"
			return
		fi
	done
	die "Debian's archive has no $1 kernel for $3 at present; use" \
		"KERNEL=stock, or KERNEL=newest for the latest in its backports"
}

# unpack_kernel VERSION ARCH OUT
unpack_kernel() {
	local headers=linux-headers-$1 out=$3 packages

	mapfile -t packages < <(dependencies "$headers:$2" |
		grep -E '^linux-(kbuild|headers)-')
	[ "$2" = i386 ] || packages+=("$(image_package "$1" "$2")")
	mkdir -p "$out/root/usr/lib"
	ln -s usr/lib "$out/root/lib"
	unpack "$out/root" "$headers:$2" "${packages[@]}"

	ln -s "root/usr/src/$headers" "$out/build"
	# Without vmlinux, kbuild does not ask for pahole.
	rm -f "$out/build/vmlinux"
	find "$out/root" -type f -name 'vmlinuz*' -exec cp {} "$out/image" \;
	# shellcheck disable=SC2016 # make expands these
	sed -i 's|/usr/src/|$(dir $(realpath $(lastword $(MAKEFILE_LIST))))../|' \
		"$out/build/Makefile"
}

# add_compiler RELEASE ARCH OUT: fetch the gcc that built the kernel, and make
# its headers use that one, whoever builds against them.
add_compiler() {
	local root=$3/root gcc libc=()

	gcc=$(kernel_gcc "$3/build")
	# Programs for a guest of another architecture need its C library.
	[[ $2 == "$host" || $2 == i386 ]] || libc=("libc6-dev-$2-cross")
	extract "$3/compiler" "$1" "$host" "$(compiler_package "$gcc" "$host" "$2")" \
		"${libc[@]}" libelf1 "$([ "$1" = bullseye ] && echo dwarves || echo pahole)"
	cp -alf "$3/compiler/usr" "$root"
	# relocate() needs a loader with --argv0, which Debian 11's lacks.
	if [ "$1" = bullseye ]; then
		extract "$3/libc" "$BASE_RELEASE" "$host" libc6
		cp -alf "$3/libc/usr/lib" "$root/usr"
	fi
	rm -rf "$3"/{compiler,libc}
	relocate "$root" "$host"
	cat >>"$3/build/.kernelvariables" <<-END
		override CROSS_COMPILE = \$(realpath \$(srctree)/../../bin)/${TRIPLET[$2]}-
		override PAHOLE = \$(realpath \$(srctree)/../../bin)/pahole
	END
}

# add_shells RELEASE ARCH OUT: for a guest that cannot run this machine's.
add_shells() {
	local root=$3/shells lib=lib/${TRIPLET[$2]} lib64=

	extract "$root" "$1" "$2" busybox-static bash dash
	mkdir -p "$3/guest"/{bin,"$lib"}
	cp "$root"/bin/{busybox,bash,dash} "$3/guest/bin"
	cp "$root/$lib"/lib{c,tinfo}.so.6 "$3/guest/$lib"
	[ "$2" != amd64 ] || lib64=64
	install -D -t "$3/guest/lib$lib64" "$root/$lib/${LOADER[$2]}"
	rm -r "$root"
}

# fetch_kernel SERIES RELEASE ARCH FLAVOUR OUT
fetch_kernel() {
	local version

	use_release "$2" "$3"
	version=$(newest_version "$1" "$4" "$3")
	unpack_kernel "$version" "$3" "$5"
	# This machine's compiler suits the kernels of its own release.
	[[ $2 == "$(host_release)" && $3 == "$host" ]] || add_compiler "$2" "$3" "$5"
	[[ $3 == "$host" || $3 == i386 ]] || add_shells "$2" "$3" "$5"
}

# debian_kernel NAME: print its directory.
debian_kernel() {
	local dir=$cache/debian-$1 kernel

	case $1 in
	5.10) kernel=(5.10 bullseye amd64 cloud-amd64) ;;
	6.1) kernel=(6.1 bookworm amd64 cloud-amd64) ;;
	6.12) kernel=(6.12 "$(stock_release)" amd64 cloud-amd64) ;;
	arm64) kernel=(6.12 "$(stock_release)" arm64 cloud-arm64) ;;
	i386) kernel=(6.1 bookworm i386 686-pae) ;;
	*) kernel=("$1" "$BACKPORTS" amd64 cloud-amd64) ;;
	esac
	# A kernel with this mark has a compiler that only runs in a namespace.
	[ ! -e "$dir/own-compiler" ] || rm -rf "$dir"
	# To follow the backports, look again after a week.
	[[ $1 != newest || -z $(find "$dir" -maxdepth 0 -mtime +6 2>/dev/null) ]] ||
		rm -rf "$dir"
	cached "$dir" fetch_kernel "${kernel[@]}"
}
