#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
#
# How much faster two jobs solve a batch than one: jobs.sh COUNT [OPTION...]
set -euo pipefail

count=$1
shift
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
tileshift shuffle --count "$count" --seed 1 >"$work/boards"

declare -a spent
for jobs in 1 2 2 1; do
	start=${EPOCHREALTIME/./}
	tileshift solve --json --jobs "$jobs" "$@" "$work/boards" >"$work/out"
	spent[jobs]=$((${spent[jobs]:-0} + ${EPOCHREALTIME/./} - start))
	sed 's/"elapsed_ns": *[0-9]*//' "$work/out" >"$work/$jobs"
done

# The same answers, in the same order.
cmp "$work/1" "$work/2"
ratio=$((100 * spent[1] / spent[2]))
printf -- '--jobs 2 is %d.%02d times as fast as --jobs 1 on %d boards\n' \
	$((ratio / 100)) $((ratio % 100)) "$count"
