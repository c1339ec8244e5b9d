# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
#
# Making Debian's programs run from any directory on any Linux.
#
# A program names its loader by a full path, and that loader takes this
# machine's C library.  So each program is replaced by a script that starts it
# through the loader and the libraries that came with it.

declare -A TRIPLET=([amd64]=x86_64-linux-gnu [arm64]=aarch64-linux-gnu
	[i386]=i686-linux-gnu)
declare -A LOADER=([amd64]=ld-linux-x86-64.so.2 [arm64]=ld-linux-aarch64.so.1)

# compiler_package VERSION HOST TARGET
compiler_package() {
	if [ "$2" = "$3" ]; then
		echo "gcc-$1"
	else
		echo "gcc-$1-${TRIPLET[$3]//_/-}"
	fi
}

# wrap ROOT ARCH PATH PROGRAM: make PATH a script that starts PROGRAM.
# shellcheck disable=SC2016 # the script expands these
wrap() {
	local lib=\$root/usr/lib/${TRIPLET[$2]} settings='' options=''

	# These would look for their own files where Debian installs them.
	case ${4##*/} in
	*gcc-[0-9]*)
		options='--sysroot="$root" -B"$root/usr/bin/" -fno-use-linker-plugin '
		;;
	qemu-system-*)
		settings="QEMU_MODULE_DIR=$lib/qemu "
		options='-L "$root/usr/share/qemu" -L "$root/usr/share/seabios" '
		;;
	gdb* | python*)
		# Python takes .. out of a path without following links.
		settings='PYTHONHOME=$(cd -P "$root/usr" && pwd) '
		settings+="GCONV_PATH=$lib/gconv "
		;;
	esac
	rm -f "$3"
	cat >"$3" <<-END
		#!/bin/sh
		root=\${0%/*}/$(realpath --relative-to="${3%/*}" "$1")
		${settings}exec "$lib/${LOADER[$2]}" --inhibit-cache \\
		--library-path "$lib" --argv0 "\$0" "\$root${4#"$1"}" $options"\$@"
	END
	chmod 755 "$3"
}

# relocate ROOT ARCH: wrap every program under ROOT, and every link to one.
relocate() {
	local path magic
	local -A programs

	while read -r path; do
		LC_ALL=C read -rn 4 magic <"$path" || true
		[ "$magic" != $'\177ELF' ] || programs[$path]=$(realpath "$path")
	done < <(find "$1" -xtype f -executable ! -name '*.so' ! -name '*.so.*')
	for path in "${!programs[@]}"; do
		[ -L "$path" ] || mv "$path" "$path.elf"
		wrap "$1" "$2" "$path" "${programs[$path]}.elf"
	done
}
