# SPDX-License-Identifier: GPL-2.0-only
#
# Boards of every shape, in the line form.  Besides random ones there are those
# in order, whose first or last rows are smaller boards by themselves.

function put(width, size, kind,    cell, i, j, tile, text)
{
	for (i = 0; i < size; i++)
		cell[i] = kind == "last" ? (i + 1) % size : \
			  kind == "backward" ? size - 1 - i : i
	for (i = size - 1; kind == "random" && i > 0; i--) {
		j = int(rand() * (i + 1)) % (i + 1)
		tile = cell[i]
		cell[i] = cell[j]
		cell[j] = tile
	}
	for (i = 0; i < size; i++)
		text = text (i == 0 ? "" : i % width ? " " : "/") cell[i]
	print text
}

BEGIN {
	srand(1)
	count = split("last first first backward random random", kinds)
	for (width = 2; width <= 16; width++)
		for (height = 2; height <= 16; height++)
			if (width <= largest && width == height || !largest)
				for (k = 1; k <= count; k++)
					put(width, width * height, kinds[k])
}
