# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
#
# Runs in the guest.  Causes that a guest cannot have are put into a mock root.
# The last three cannot be undone, so the order matters.

# shellcheck source=tests/cli/lib.sh
. tests/cli/lib.sh

release=$(uname -r)
mock=$tmp/mock

says() {
	check_contains "  says: $1" "$1" "$output"
}

omits() {
	check_lacks "  does not say: $1" "$1" "$output"
}

# refused NAME COMMAND...
refused() {
	check_status "$1" 4 "${@:2}"
}

# agrees HEADING: load explained itself as doctor does, word for word.
agrees() {
	local explanation=${output#*$'\n'}

	says "$1"
	check_contains "  in doctor's words" "$explanation" "$(tileshift doctor)"
}

test_building() {
	refused "doctor: not loaded, with a module at hand" tileshift doctor
	omits "no headers"

	cd "$tmp" || exit
	refused "doctor: not loaded, no headers" tileshift doctor
	says "The module is not loaded."
	says "sudo tileshift load"
	says "no headers for the running kernel"
	says "apt-get install linux-headers-$release"
	for cause in "another kernel" signed container WSL2 permission; do
		omits "$cause"
	done

	refused "check: not loaded" tileshift check "$BOARD_B"
	says "The module is not loaded."
	says "--engine user"

	mkdir -p "/lib/modules/$release/build"
	touch "/lib/modules/$release/build/Makefile"
	refused "load: headers, but no module" tileshift load
	agrees "No tileshift.ko was found"
	omits "no headers"

	cd /other || exit
	refused "load: built for another kernel" tileshift load
	agrees "built for another kernel"
	says "but $release is running"
	cd /
}

test_node() {
	echo "$BOARD_B" >/dev/tileshift
	refused "doctor: echo made a plain file" tileshift doctor
	says "is not the tileshift device"
	says "rm -f /dev/tileshift"
	refused "load: a plain file is in the way" tileshift load --tables none
	agrees "is not the tileshift device"
	tileshift unload >/dev/null
	rm /dev/tileshift

	check "load: finds ./tileshift.ko" tileshift load --tables none
	check "doctor: all is well" tileshift doctor
	echo nonsense >/dev/tileshift 2>/dev/null
	check "doctor: all is well after a refused board" tileshift doctor
	refused "doctor: another device" tileshift doctor --device /dev/null
	says "/dev/null is not the tileshift device"
}

test_permission() {
	refused "doctor: no permission, no rule" su alice -c "tileshift doctor"
	says "no permission"
	says "make install-udev"
	says "sudo echo ... > /dev/tileshift"
	says "| sudo tee /dev/tileshift"
	omits "not loaded"
	refused "check: no permission" su alice -c "tileshift check '$BOARD_B'"
	says "| sudo tee /dev/tileshift"
	says "--engine user"

	echo tileshift:x:900: >>/etc/group
	chgrp tileshift /dev/tileshift
	chmod 660 /dev/tileshift
	refused "doctor: not in the group" su alice -c "tileshift doctor"
	says "usermod -aG tileshift"

	chmod 666 /etc/group
	refused "doctor: joined after logging in" su alice -c \
		"sed '\$s/\$/alice/' /etc/group >/tmp/group &&
		cat /tmp/group >/etc/group && tileshift doctor"
	says "newgrp tileshift"
	check "doctor: a member, at the next login" \
		su alice -c "tileshift doctor"
	tileshift unload >/dev/null
}

# mock_with [PATH TEXT]...: run doctor in a root that holds only these files.
mock_with() {
	rm -rf "$mock"/{proc,sys,run,.dockerenv}
	while (($#)); do
		mkdir -p "$mock${1%/*}"
		printf %b "$2" >"$mock$1"
		shift 2
	done
	chroot "$mock" /usr/bin/tileshift doctor
}

test_mocks() {
	local boot=/sys/firmware/efi/efivars/SecureBoot-8be4df61-93ca-11d2-aa0d
	local wsl=(/proc/sys/kernel/osrelease '6.6.87.2-microsoft-standard-WSL2\n')
	local lockdown=/sys/kernel/security/lockdown marker

	boot+=-00e098032b8c
	mkdir "$mock"
	cp -a /lib /lib64 /usr /tileshift.ko "$mock"

	refused "doctor: WSL2" mock_with "${wsl[@]}" /run/systemd/container wsl
	says "This is WSL2"
	says "make module KDIR="
	omits "apt-get"
	omits "container"

	for marker in /.dockerenv /run/.containerenv /run/systemd/container; do
		refused "doctor: a container, by $marker" mock_with $marker lxc
		says "Load the module on the host"
	done

	refused "doctor: Secure Boot" mock_with $boot '\06\0\0\0\01'
	says "Secure Boot is on"
	says "sign-file"
	says "mokutil --import MOK.der"
	refused "doctor: Secure Boot is off" mock_with $boot '\06\0\0\0\0'
	omits "signed"
	refused "doctor: a kernel that ignores Secure Boot" \
		mock_with $boot '\06\0\0\0\01' $lockdown '[none] integrity'
	omits "signed"
}

test_refusals() {
	local enforce=/sys/module/module/parameters/sig_enforce

	mount -t securityfs security /sys/kernel/security
	echo integrity >/sys/kernel/security/lockdown
	refused "load: lockdown" tileshift load
	agrees "in lockdown"
	says "sign-file"
	omits "Only root"

	umount /sys/kernel/security
	echo 1 >$enforce
	refused "load: signatures enforced" tileshift load
	agrees "sig_enforce is set"

	echo 1 >/proc/sys/kernel/modules_disabled
	refused "load: modules disabled" tileshift load
	agrees "kernel.modules_disabled"
	check_lacks "  with no cure that cannot help" "only signed modules" \
		"$(tileshift doctor)"
}

test_building
test_node
test_permission
test_mocks
test_refusals
finish
