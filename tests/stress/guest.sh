#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
#
# Usage, in the guest: guest.sh [PATTERN | !PATTERN]...
#
# Run the stress cases, and then look for what they have leaked.

. /tests/lib.sh

KMEMLEAK=/sys/kernel/debug/kmemleak

# flood NAME COMMAND: a shell's endless output ends with an error.
flood() {
	check_status "$1 is refused" 1 sh -c "$2 | dd of=/dev/tileshift bs=4k"
	check_contains "$1 is called too large" "File too large" "$output"
}

floods() {
	[ -e /dev/tileshift ] || insmod /tileshift.ko tables=none
	flood /dev/zero "cat /dev/zero"
	flood "yes ''" "yes ''"
	flood "one endless number" "tr '\\0' 7 </dev/zero"
}

# A block is reported once it is 5 seconds old and two scans found it unchanged.
scan() {
	echo scan >"$KMEMLEAK" && sleep 5 && echo scan >"$KMEMLEAK"
}

# Print the blocks whose backtrace does (1) or does not (0) name the plant.
leaks() {
	awk -v planted="$1" '
		function flush() {
			if (block != "" && (block ~ /plant_leak/) == planted)
				printf "%s", block
			block = ""
		}
		/^unreferenced/ { flush() }
		{ block = block $0 "\n" }
		END { flush() }' /tmp/leaks
}

look_for_leaks() {
	check "the module unloads" rmmod tileshift
	insmod /leak.ko
	# Its notice of the planted leak would fail the run; warnings still show.
	dmesg -n 5
	check "kmemleak scans" scan
	cat $KMEMLEAK >/tmp/leaks
	check_contains "kmemleak finds a planted leak" plant_leak "$(leaks 1)"
	check_equal "kmemleak finds no other" "" "$(leaks 0)"
}

part "the stress cases" /build/checks/stress "$@"
floods
look_for_leaks
finish
