# SPDX-License-Identifier: GPL-2.0-only
#
# Replay the solutions in solve's output, sharing no code with the product.
# Prints "N solved", after a line for each solution that is wrong.

function cells(line, into) {
	sub(/^[a-z]*: /, "", line)
	sub(/ \(.*/, "", line)
	return split(line, into, /[ \/]/)
}

function replay(    i, tile, way, from) {
	for (i = 1; i <= size; i++)
		if (board[i] == 0)
			gap = i
	for (i = 2; i <= NF; i++) {
		way = substr($i, length($i))
		tile = substr($i, 1, length($i) - 1)
		from = 0
		if (way == "U")
			from = gap + width
		else if (way == "D")
			from = gap - width
		else if (way == "L" && gap % width != 0)
			from = gap + 1
		else if (way == "R" && gap % width != 1)
			from = gap - 1
		if (from < 1 || from > size || board[from] != tile + 0)
			return "slide " i - 1 " is illegal"
		board[gap] = board[from]
		board[gap = from] = 0
	}
	for (i = 1; i <= size; i++)
		if (board[i] != goal[i])
			return "the goal is not reached"
	return NF - 1 == claimed ? "" : "the length is wrong"
}

$1 == "board:" { name = $0; size = cells($0, board) }
$1 == "goal:" { cells($0, goal) }
$1 == "size:" { split($2, sides, "x"); width = sides[1] }
$1 == "length:" { claimed = $2 }
$1 == "slides:" {
	if ((wrong = replay()) == "")
		solved++
	else
		print name ": " wrong
}
END { print solved + 0, "solved" }
