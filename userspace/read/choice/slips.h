/* SPDX-License-Identifier: GPL-2.0-only */
/* How many slips would turn a board's rows into the ones that were read? */
#ifndef TILESHIFT_READ_SLIPS_H
#define TILESHIFT_READ_SLIPS_H

#include "costs.h"
#include "read/rows/row.h"

/**
 * struct slips - the damage to a board so far; set the first four, and zero the rest
 * @width: the cells that each of its rows should have
 * @flat: it should have only one row
 * @packed: its rows should have one character for each cell
 * @numbered: a list number should come before its first cell
 * @rows: how many of its rows have come
 * @lacking: how many cells the last of them lacks
 * @has_hole: an empty field has stood for a cell
 * @count: the slips, apart from wrong tiles, since those depend on its height
 * @surplus: the cells too many, which are wrong tiles but no further slips
 * @cuts: the slips that may have cut or joined numbers, and so made one wrong
 * @may_be_cut: the line in hand has a number that such a slip can leave: 1, 2 or over 9
 * @cost: what the details cost, such as how much a row lacks
 * @repeats: the tiles that came again
 * @letters: the cells that are no numbers
 * @tiles: all the cells
 */
struct slips {
	unsigned int width;
	bool flat;
	bool packed;
	bool numbered;
	unsigned int rows;
	unsigned int lacking;
	bool has_hole;
	unsigned int count;
	unsigned int surplus;
	unsigned int cuts;
	bool may_be_cut;
	unsigned int cost;
	unsigned int repeats;
	unsigned int letters;
	struct tiles tiles;
};

unsigned int slips_add_cells(struct slips *slips, const struct row *row);
void slips_end_line(struct slips *slips, unsigned int cells,
		    unsigned int fields);
unsigned int slips_cost(const struct slips *slips, unsigned int height,
			unsigned int more);

#endif /* TILESHIFT_READ_SLIPS_H */
