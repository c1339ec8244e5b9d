/* SPDX-License-Identifier: GPL-2.0-only */
/* The grammar, which gives every way to read a board from some rows. */
#ifndef TILESHIFT_READ_READINGS_H
#define TILESHIFT_READ_READINGS_H

#include "batch.h"
#include "read/rows/lines.h"

/* Rows that may be one board.  There is room to see that they are too many. */
struct block {
	unsigned int count;
	const struct row *rows[TILESHIFT_MAX_SIDE + 1];
	struct tiles tiles;
};

/* Cells in reading order, not yet known to be a board. */
struct layout {
	unsigned int count;
	u16 values[2 * ROW_CELLS_MAX];
};

void block_add(struct block *block, const struct row *row);
const struct row *layout_grid(struct layout *layout, const struct block *block,
			      unsigned int width);
void layout_flat(struct layout *layout, const struct row *row,
		 unsigned int holes);
unsigned int layout_fields(const struct row *row);
unsigned int layout_holes(const struct row *row);
bool layout_has(const u16 *values, unsigned int count, unsigned int value);
bool layout_is_whole(const u16 *values, unsigned int count);

/* More than the heights of a grid and the other forms can give. */
#define MAX_READINGS 40

/* From readings_starts(): the row is also a larger board, of another shape. */
#define WHOLE_ROW BIT(31)

/**
 * struct reading - one way to read some rows as a board
 * @board: that board
 * @start: its first row of cells, in the queue
 * @end: the row after its last
 * @sized: a size was stated that gives its shape
 * @flat: all its cells are in one row
 * @numbers: if so, the numbers in that row, unless it was cut from an entry
 * @skipped: the numbers before the cells, such as its place in a list
 * @spaced: there are empty lines between its rows
 * @gap_written: the gap is not written as the number of cells
 * @gap_left_out: it is an empty field or spaces, as a lost number would be
 * @gap_shown: the gap is marked as one, or at least is not just the last and
 *	largest number, as in the first rows of a solved board
 */
struct reading {
	struct ts_board board;
	unsigned int start;
	unsigned int end;
	bool sized;
	bool flat;
	unsigned int numbers;
	unsigned int skipped;
	bool spaced;
	bool gap_written;
	bool gap_left_out;
	bool gap_shown;
};

/* The first row below it that is not an empty line or a break. */
static inline const struct row *reading_next_row(struct lines *lines,
						 const struct reading *reading)
{
	return lines_row(lines, lines_skip_marks(lines, reading->end));
}

struct readings {
	unsigned int count;
	struct reading list[MAX_READINGS];
};

/**
 * struct context - what bears on a reading besides its own rows
 * @lines: the rows
 * @option: --size
 * @batch: the count and the size that the next boards must meet
 * @usual: the last size that the text stated, for flat boards that fit it
 * @sizes_lead: some board has had its size stated above it, unlike that of the board before
 * @ignores_heading: read as if no title had stated a size
 * @boards: how many have been read, broken ones included
 * @errors: how many of them were errors, since the last good one
 * @last: the last board's reading; all zeros before the first
 * @has_unnumbered: a flat board came with no list number
 * @headed: a line such as "0,1,2" has numbered the columns of a grid
 * @had_bullet: the last board came after a bullet
 * @beside: the numbers in the last row that had some after its flat board
 * @squares: a flat board came with no numbers that could be its size
 * @doubts: such numbers, once they have made one ambiguous
 * @in_columns: the text has said that cells are given by columns
 * @gap_tile: the tile that the text has called the gap, or zero
 * @next_number: one more than the first number of the last board, even if broken
 */
struct context {
	struct lines *lines;
	struct size option;
	struct batch batch;
	struct size usual;
	bool sizes_lead;
	bool ignores_heading;
	unsigned long boards;
	unsigned long errors;
	struct reading last;
	bool has_unnumbered;
	bool headed;
	bool had_bullet;
	unsigned int beside;
	bool squares;
	u64 doubts;
	bool in_columns;
	unsigned int gap_tile;
	unsigned int next_number;
};

struct size readings_size_line(const struct row *row);
unsigned int readings_starts(const struct layout *layout, unsigned int cells);
unsigned int readings_in_row(const struct row *row);
void readings_find(const struct context *context, unsigned int at,
		   struct readings *found);

#endif /* TILESHIFT_READ_READINGS_H */
