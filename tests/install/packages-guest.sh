# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
#
# Runs as root in the Debian guest, under systemd.

. tests/lib.sh

BOARD='1 2 3 4/5 6 7 8/9 10 0 11/13 14 15 12'
export DEBIAN_FRONTEND=noninteractive

as() {
	runuser -u "$1" -- "${@:2}"
}

node() {
	udevadm settle
	stat -c '%a %U %G' /dev/tileshift
}

# Whatever bears the name or is indexed under it.  Logs are history, and stay.
traces() {
	find / -xdev \( -path /test -o -path /tests -o -path /tileshift.ko \) \
		-prune -o -name '*tileshift*' -print
	grep -l tileshift /etc/{group,gshadow} /lib/modules/*/modules.* \
		/var/lib/dpkg/status
	dkms status
}

test_users() {
	check_equal "udev opens the device to the group" "660 root tileshift" \
		"$(node)"
	usermod -aG tileshift alice
	check "a member solves a board" as alice tileshift solve "$BOARD"
	check_contains "  rightly" "11L 12U" "$output"
	check_status "a non-member is refused" 4 as bob tileshift solve "$BOARD"
	check_contains "  and told how to join" "usermod -aG tileshift" "$output"
}

test_packages() {
	check "the packages install, and DKMS builds" \
		apt-get install -y --no-install-recommends /test/*.deb
	check_contains "DKMS has installed the module" \
		"$(uname -r), x86_64: installed" "$(dkms status tileshift)"
	check "modprobe tileshift" modprobe tileshift
	test_users
	check "a member uses echo and cat" \
		as alice sh -c "echo '$BOARD' >/dev/tileshift; cat /dev/tileshift"
	check_contains "  rightly" "11L 12U" "$output"
	check_status "a non-member cannot" 1 as bob cat /dev/tileshift
	check_contains "the device is tagged for the seat" ":seat:" \
		"$(udevadm info --query=property /dev/tileshift | grep ^TAGS)"

	check "tileshift unload" tileshift unload
	check "tileshift load" tileshift load
	check_contains "  takes the installed module" /updates/dkms/ "$output"

	check "the search for traces finds them" test -n "$(traces)"
	check "the packages are purged" apt-get purge -y 'tileshift-*'
	check "  the module is unloaded" test ! -e /sys/module/tileshift
	check_equal "  and nothing is left" "" "$(traces)"
}

# The module and the command come ready built, so make is told not to remake.
make_here() {
	make -C /test/source -o module -o build/tileshift "$@"
}

test_make_install() {
	cp /tileshift.ko /test/source
	insmod /tileshift.ko tables=none
	check_equal "without the rule, the device is root's" "600 root root" \
		"$(node)"
	check "make install" make_here install
	test_users
	rmmod tileshift
	check "modprobe finds the module" modprobe tileshift

	check "make uninstall" make_here uninstall
	check_equal "  the device is root's again" "600 root root" "$(node)"
	check_equal "  and nothing is left" "" "$(traces)"
	rmmod tileshift
}

# The manual's recipe.  No key can be enrolled here, so the load must fail.
test_signing() {
	cd /test || exit
	cp /tileshift.ko signed.ko
	openssl req -new -x509 -newkey rsa:2048 -nodes -days 36500 \
		-subj /CN=tileshift -keyout MOK.key -outform DER -out MOK.der \
		2>/dev/null
	check "sign-file signs the module" \
		"/lib/modules/$(uname -r)/build/scripts/sign-file" \
		sha256 MOK.key MOK.der signed.ko
	echo integrity >/sys/kernel/security/lockdown
	check_status "lockdown refuses a key that is not enrolled" 4 \
		source/build/tileshift load signed.ko
	check_contains "  and load says to enrol it" "must be enrolled" "$output"
}

useradd alice
useradd bob
depmod
check "udev is running" systemctl is-active systemd-udevd
test_make_install
test_packages
test_signing
finish
