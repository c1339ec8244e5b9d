# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash disable=SC2154 # common.sh sets $vm and $cache
#
# The guest's root file system: a base archive that is cached, and a second
# one for each run, which the kernel unpacks over the first.

# shellcheck source=vm/debian.sh
. "$vm/debian.sh"

# Each link to busybox lengthens the boot; "busybox NAME" still runs these.
UNWANTED='(arp|dpkg|ftp|i2c|if|ip|load|ping|rpm|swap|telnet|trace|udhc|uu).*'
UNWANTED+='|.*(fs|lzma|zip2|[blx]zcat|vt|xz|logd)|acpid|cron.*|httpd'
UNWANTED+='|dnsdomainname|dump.*|fdisk|mkswap|nc|netstat|nslookup|route|tftp|wget'

# add ROOT SOURCE TARGET: copy a file or a tree, following symbolic links.
add() {
	local target=$1/${3#/}

	[ -e "$2" ] || die "cannot add $2: no such file"
	[[ /$3/ != */../* ]] || die "cannot add $2 as $3: give a guest path"
	if [ -d "$2" ]; then
		mkdir -p "$target"
		(cd "$2" && find -L . ! -type l -print0 |
			cpio -0pdumL --quiet "$target")
	else
		mkdir -p "${target%/*}"
		cp --remove-destination "$2" "$target"
	fi
}

# Print the shared libraries that the programs under a directory need.
libraries() {
	# ldd fails on scripts and static programs, which need none.
	find "$1" -type f \( -perm -u+x -o -name '*.so*' \) -print0 |
		{ xargs -0r ldd 2>/dev/null || true; } |
		sed -n 's|^\t\(.* => \)\{0,1\}\(/.*\) (0x.*|\2|p' | sort -u
}

# add_libraries ROOT PRESENT: PRESENT lists the files that need no copy.
add_libraries() {
	local library

	while read -r library; do
		[[ $'\n'$2$'\n' == *$'\n'${library#/}$'\n'* ]] ||
			[[ $library == "$1"/* ]] || add "$1" "$library" "$library"
	done < <(libraries "$1")
}

archive() {
	chmod -R u+w,a+rX "$1"
	(cd "$1" && find . -print0 | cpio -0o -H newc -R 0:0 --quiet)
}

# own ROOT PATH ID: an archive that only gives PATH its owner.
own() {
	(cd "$1" && cpio -o -H newc -R "$3:$3" --quiet <<<"$2")
}

# What init copies into /dev, beside the kernel's own nodes.
make_devices() {
	mkdir -p "$1"/{pts,shm}
	mkfifo -m 666 "$1/output"
	ln -s /proc/self/fd "$1/fd"
	ln -s fd/0 "$1/stdin"
	ln -s fd/1 "$1/stdout"
	ln -s fd/2 "$1/stderr"
}

fetch_busybox() {
	use_release "$(stock_release)" "$host"
	unpack "$1" busybox-static
}

# Print the path of the guest's busybox.  Debian's plain package lacks su, and
# its static one cannot be installed beside that, so it goes into the cache.
guest_busybox() {
	if busybox --list | grep -x su >/dev/null || ! command -v apt-get >/dev/null; then
		command -v busybox
	else
		find "$(cached "$cache/busybox" fetch_busybox)" -type f -path '*/bin/busybox'
	fi
}

# make_base PROGRAMS BUSYBOX OUT
make_base() {
	local root=$3/root program

	mkdir -p "$root"/{bin,dev,proc,sys,tmp,root,usr/bin,home/{alice,bob}}
	make_devices "$root/etc/dev"
	for program in $("$2" --list | grep -vxE "$UNWANTED"); do
		ln -s busybox "$root/bin/$program"
	done
	if [ -d "$1" ]; then
		add "$root" "$1" /
	else
		add "$root" "$2" /bin/busybox
		for program in bash dash; do
			add "$root" "$(command -v "$program")" "/bin/$program"
		done
	fi
	ln -s /bin/env "$root/usr/bin/env"
	add "$root" "$vm/guest" /
	add_libraries "$root" ''
	{
		archive "$root"
		own "$root" home/alice 1000
		own "$root" home/bob 1001
	} >"$3/rootfs.cpio"
	rm -r "$root"
}

# base_archive PROGRAMS: print its path.  The guest gets this machine's shells,
# unless PROGRAMS is a tree with those of another architecture.
base_archive() {
	local key dir busybox

	"$vm/need" busybox dash cpio
	busybox=$(guest_busybox)
	key=$({
		[ ! -d "$1" ] || echo "$1"
		find "$vm/guest" "$vm/rootfs.sh" -type f | sort | xargs -d '\n' cat
		command -v "$busybox" bash dash | xargs stat -Lc '%n %s %Y'
		libraries "$(realpath "$BASH")" | xargs stat -Lc '%n %s %Y'
	} | digest)
	dir=$(cached "$cache/rootfs-$key" make_base "${1:-}" "$busybox")
	echo "$dir/rootfs.cpio"
}
