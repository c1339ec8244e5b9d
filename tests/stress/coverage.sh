# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
#
# Usage, in the guest: coverage.sh BUILD-DIRECTORY
#
# Run the tests, then print gcov's counts, which outlast every unload.

status=0
insmod /tileshift.ko tables=none timeout_ms=600000 || exit
echo 1 >/sys/kernel/tracing/events/tileshift/enable
cases 'fault_*' 'file_*' 'goal_*' 'ioctl_*' 'length_*' 'limit_*' 'report_*' \
	'solve_*' 'text_*' || status=1
echo 0 >/sys/kernel/tracing/events/tileshift/enable
stress 'syscalls_*' 'faults_*' 'loading_*' || status=1

# These files claim to be empty, which tar would believe.
cd "/sys/kernel/debug/gcov$1" || exit
find driver -name '*.gcda' | while read -r file; do
	mkdir -p "/tmp/gcov/${file%/*}"
	cat "$file" >"/tmp/gcov/$file"
done
tar -czC /tmp/gcov driver | base64 | sed 's/^/gcda /'
exit $status
