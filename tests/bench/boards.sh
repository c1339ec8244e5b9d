# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
#
# The workers' file of boards: a header, then name, goal, board and perhaps its
# length, between tabs.

readonly HEADER=$'name\tgoal\tboard\tlength'

# shuffled OPTION...: rows of random boards.
shuffled() {
	build/tileshift shuffle --goal first "$@" |
		awk '{ printf "board-%d\tfirst\t%s\n", NR, $0 }'
}

make_boards() {
	local slides

	echo "$HEADER"
	# Random boards nearly all need 45 slides or more.
	if [ -n "${CHART:-}" ]; then
		for ((slides = 10; slides <= 80; slides += 5)); do
			shuffled --slides "$slides" --count 12 --seed "$SEED$slides"
		done
	fi
	shuffled --count "$COUNT" --seed "$SEED"
}

# read_boards FILE: the user's rows, checked, with each board in the plain form.
read_boards() {
	local name goal board rest line=0 rows=0

	[[ -r $1 && ! -d $1 ]] || die "cannot read BOARDS=$1"
	echo "$HEADER"
	while IFS=$'\t\r' read -r name goal board rest || [ -n "$name" ]; do
		line=$((line + 1))
		[ -n "$name" ] || continue
		# A first line without a digit is a header.
		[[ $line != 1 || $name$goal$board == *[0-9]* ]] || continue
		[ -n "$board" ] ||
			die "$1:$line: not a name, a goal and a board between tabs"
		[[ $goal =~ ^(last|first|snail)$ ]] ||
			die "$1:$line: the goal is '$goal', not last, first or snail"
		board=$(build/tileshift format <<<"$board") ||
			die "$1:$line: $name is not a board"
		printf '%s\t%s\t%s\t%s\n' "$name" "$goal" "$board" "$rest"
		rows=$((rows + 1))
	done <"$1"
	((rows)) || die "$1 holds no board"
}
