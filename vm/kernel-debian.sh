# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash disable=SC2154 # common.sh sets $vm and $cache
#
# Debian's stock kernels, unpacked into the cache and never installed.

# image_package VERSION ARCH: newer releases keep vmlinuz in linux-binary.
image_package() {
	local name

	for name in linux-{binary,image}-"$1"{,-unsigned}; do
		if package_exists "$name:$2"; then
			echo "$name"
			return
		fi
	done
	return 1
}

# newest_version SERIES FLAVOUR ARCH: the latest with both image and headers.
newest_version() {
	local pattern="^linux-headers-\(${1/./\\.}[.+][^-]*\(-[0-9]*\)\?-$2\)"
	local version

	for version in $(private apt-cache search --names-only ^linux-headers- |
		sed -n "s/$pattern .*/\1/p" | sort -rV); do
		if image_package "$version" "$3" >/dev/null; then
			echo "$version"
			return
		fi
	done
	die "Debian's archive has no $1 kernel for $2 at present"
}

# unpack_kernel VERSION ARCH OUT
unpack_kernel() {
	local version=$1 arch=$2 out=$3 headers=linux-headers-$1 packages

	mapfile -t packages < <(dependencies "$headers:$arch" |
		grep -E '^linux-(kbuild|headers)-')
	packages+=("$headers:$arch")
	[ "$arch" != amd64 ] || packages+=("$(image_package "$version" amd64)")
	download "$out" "${packages[@]}"
	unpack_debs "$out" "$out/root"

	ln -s "root/usr/src/$headers" "$out/build"
	# Without vmlinux, kbuild does not ask for pahole.
	rm -f "$out/build/vmlinux"
	[ "$arch" != amd64 ] ||
		cp "$(find "$out/root" -type f -name 'vmlinuz*' -print -quit)" \
			"$out/image"
}

# This machine's compiler suits the kernels of its own release.
native_kernel() {
	local series=$1 out=$2 version

	use_host
	version=$(newest_version "$series" cloud-amd64 amd64)
	unpack_kernel "$version" amd64 "$out"
	# shellcheck disable=SC2016 # make expands these
	sed -i 's|/usr/src/|$(dir $(realpath $(lastword $(MAKEFILE_LIST))))../|' \
		"$out/build/Makefile"
}

# Any other comes with its own compiler, and vm/module builds for it
# with the kernel's root/usr mounted over /usr in a private namespace.
foreign_kernel() {
	local series=$1 release=$2 arch=$3 flavour=$4 gcc=$5 out=$6 version

	use_release "$release" "$arch"
	version=$(newest_version "$series" "$flavour" "$arch")
	download_closure "$out/debs" "$gcc" make bash dash coreutils diffutils \
		findutils grep sed mawk perl python3 pahole libelf-dev libssl-dev
	unpack_debs "$out/debs" "$out/root"
	ln -sf mawk "$out/root/usr/bin/awk"
	unpack_kernel "$version" "$arch" "$out"
	[ "$gcc" = gcc ] || echo "override CROSS_COMPILE = ${gcc#gcc-}-" \
		>>"$out/build/.kernelvariables"
	touch "$out/own-compiler"
}

fetch_kernel() {
	case $1/$(host_release) in
	6.1/bookworm | 6.12/bookworm | 6.12/trixie) native_kernel "$@" ;;
	6.1/*) foreign_kernel 6.1 bookworm amd64 cloud-amd64 gcc "$2" ;;
	6.12/*) foreign_kernel 6.12 trixie amd64 cloud-amd64 gcc "$2" ;;
	7.3/*) foreign_kernel 7.3 trixie-backports amd64 cloud-amd64 gcc "$2" ;;
	i386/*)
		foreign_kernel 6.1 bookworm i386 686-pae gcc-i686-linux-gnu "$2"
		;;
	arm64/*)
		foreign_kernel 6.12 trixie arm64 cloud-arm64 \
			gcc-aarch64-linux-gnu "$2"
		;;
	esac
}

# debian_kernel NAME: print its directory.
debian_kernel() {
	cached "$cache/debian-$1" fetch_kernel "$1"
}
