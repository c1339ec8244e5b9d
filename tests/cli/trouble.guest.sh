# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
#
# A batch that may not open the device once for each job.

# shellcheck source=tests/cli/lib.sh
. tests/cli/lib.sh

# Each search lasts long enough for the other jobs to start theirs.
yes "$HOPELESS" | head -n 12 >"$tmp/boards"
solve=(tileshift solve --max-nodes 100000 --timeout 600 "$tmp"/{boards,boards})
"${solve[@]}" >"$tmp/expected"

for files in 5 10; do
	(ulimit -n $files && exec "${solve[@]}" --jobs 16) >"$tmp/got" 2>"$tmp/said"
	check_equal "--jobs 16 under ulimit -n $files" 3 $?
	check '  answers every board' cmp "$tmp/expected" "$tmp/got"
	check_contains '  with fewer jobs' 'going on with' "$(<"$tmp/said")"
done

output=$(ulimit -n 4 && exec "${solve[@]}" 2>&1)
check_contains 'with no descriptor for it, the advice is ulimit' ulimit "$output"
check_lacks '  and not to delete the device' 'rm -f' "$output"
finish
