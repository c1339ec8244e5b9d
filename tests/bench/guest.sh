#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
#
# The kernel's side of the benchmark, inside user-mode Linux: guest.sh TIER
# Prints "NANOSECONDS KIB -" for loading the module, then takes its requests
# from the fourth serial port.
set -eu

# MemFree leaves out the free pages that each processor keeps at hand.
free_kib() {
	awk '/pages free|count:/ { pages += $NF } END { print 4 * pages }' \
		/proc/zoneinfo
}

exec </dev/ttyS3
stty -echo
before=$(free_kib)
start=${EPOCHREALTIME/./}
insmod /tileshift.ko "tables=$1"
end=${EPOCHREALTIME/./}
echo "$(((end - start) * 1000)) $((before - $(free_kib))) -"
/worker /boards.tsv
