# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
#
# Usage, in the guest: coverage.sh BUILD-DIRECTORY
#
# Run the tests, then print gcov's counts, which outlast every unload.

set -e
bash /tests/device/guest.sh
stress 'syscalls_*' 'faults_*' 'loading_*'

# These files claim to be empty, which tar would believe.
cd "/sys/kernel/debug/gcov$1"
find driver -name '*.gcda' | while read -r file; do
	mkdir -p "/tmp/gcov/${file%/*}"
	cat "$file" >"/tmp/gcov/$file"
done
tar -czC /tmp/gcov driver | base64 | sed 's/^/gcda /'
