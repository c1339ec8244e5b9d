#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
#
# How short solve --fast's solutions are, and what they cost in processor time.
# docs/fast.md has the settings.
set -euo pipefail
cd "$(dirname "$0")/../.."

: "${SEED:=1}" "${FAST_COUNT:=10}" "${EFFORTS:=0 1 2}"
readonly SIZES=(5x5 7x7 10x10 16x16 2x16)
readonly ROW='%-6s %6s %6s %11s %14s %9s\n'

die() {
	echo "bench: $*" >&2
	exit 1
}

# These two print a line for each board: size, goal, board, and a known length.
seeded_boards() {
	local size

	for size in "${SIZES[@]}"; do
		build/tileshift shuffle --size "$size" --count "$FAST_COUNT" --seed "$SEED" |
			sed "s/^/$size\tlast\t/"
	done
}

given_boards() {
	local goal board known size

	read_boards "$FAST_BOARDS" | tail -n +2 |
		while IFS=$'\t' read -r _ goal board known; do
			size=$(build/tileshift format --json <<<"$board" |
				sed 's/.*"size":"\([^"]*\)".*/\1/')
			printf '%s\t%s\t%s\t%s\n' "$size" "$goal" "$board" "${known##*$'\t'}"
		done
}

# measure SIZE GOAL EFFORT
measure() {
	local TIMEFORMAT='%U %S' count

	awk -F '\t' -v size="$1" -v goal="$2" -v most="$FAST_COUNT" \
		'$1 == size && $2 == goal && taken++ < most' "$work/boards" >"$work/some"
	cut -f 3 "$work/some" >"$work/in"
	count=$(wc -l <"$work/in")
	{ time build/tileshift solve --engine user --fast --effort "$3" \
		--goal "$2" "$work/in" >"$work/out" 2>&3; } 3>&2 2>"$work/time" ||
		die "solve failed on the $1 boards"
	[ "$(awk -f tests/cli/replay.awk "$work/out")" = "$count solved" ] ||
		die "a solution of a $1 board is wrong"

	sed -n 's/^length: //p' "$work/out" | paste - "$work/some" |
		awk -F '\t' -v row="$ROW" -v size="$1" -v effort="$3" \
			-v time="$(<"$work/time")" '
		{ slides += $1; known += $5; unknown += $5 !~ /^[0-9]+$/ }
		END {
			split(time, seconds, " ")
			printf row, size, NR, effort, sprintf("%.1f", slides / NR),
				unknown || !known ? "-" : sprintf("%.3f", slides / known),
				sprintf("%.2f", (seconds[1] + seconds[2]) / NR)
		}'
}

# shellcheck source=tests/bench/boards.sh
. tests/bench/boards.sh

((FAST_COUNT)) || exit 0
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
if [ -n "${FAST_BOARDS:-}" ]; then
	given_boards >"$work/boards"
else
	seeded_boards >"$work/boards"
fi

# shellcheck disable=SC2059 # ROW is a format
printf "\n$ROW" --fast boards effort 'mean slides' 'over the known' 's a board'
cut -f 1,2 "$work/boards" | awk '!seen[$0]++' | while read -r size goal; do
	for effort in $EFFORTS; do
		measure "$size" "$goal" "$effort"
	done
done
