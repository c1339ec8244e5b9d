/* SPDX-License-Identifier: GPL-2.0-only */
/* Step 6: the text of a row becomes cells. */
#ifndef TILESHIFT_READ_ROW_H
#define TILESHIFT_READ_ROW_H

#include "shape.h"
#include "token.h"

/* Values that no tile has. */
#define CELL_HUGE 0xfffe
#define CELL_BAD 0xffff

/* A whole board, and its number in a list. */
#define ROW_CELLS_MAX (TILESHIFT_MAX_CELLS + 1)

enum row_kind {
	ROW_CELLS,
	ROW_BLANK, /* may part two boards, or two rows of one */
	ROW_BREAK, /* no board goes on past this */
	ROW_PAUSE, /* nothing more has come yet */
	ROW_END,
};

/* What ties a row to its neighbours. */
enum row_group {
	GROUP_NONE,
	GROUP_LIST, /* a list of lists: one board, or a board in each row */
	GROUP_LINE, /* one line: one board */
};

/* The ways to say where a cell stands, and so where a row has a hole. */
enum place {
	PLACE_FIELD,
	PLACE_RIGHT,
	PLACE_LEFT,
	PLACES
};

/* A first word that may be a board is not to be dropped as a list number. */
enum leading {
	LEADING_CELL,
	LEADING_SMALL_BOARD, /* such as 1023, which a long list comes to */
	LEADING_BOARD,
};

struct cell {
	u16 value;
	u16 place[PLACES];
};

/**
 * struct row - cells that stand side by side, or a mark between such rows
 * @kind: which; the other fields are for %ROW_CELLS
 * @group: what ties it to its neighbours
 * @line: where it starts
 * @number: its value if it is one number alone, or %TOKEN_BAD
 * @size: its meaning as a size, if it is one such as 4x3
 * @lettered: it has no digit, so it may be the names of columns
 * @packed: its cells are the characters of one word
 * @leading: what its first word is, if more words follow
 * @reach: the column where the spaces after its last cell end
 * @fields: the fields that delimiters cut it into, empty ones included
 * @count: its cells, without empty fields
 * @fault: empty, or what is wrong with it
 * @cells: the first of them; a row with more has a @fault
 */
struct row {
	enum row_kind kind;
	enum row_group group;
	unsigned long line;
	long number;
	struct shape size;
	bool lettered;
	bool packed;
	enum leading leading;
	unsigned int reach;
	unsigned int fields;
	unsigned int count;
	char fault[TILESHIFT_MESSAGE_SIZE];
	struct cell cells[ROW_CELLS_MAX];
};

void row_begin(struct row *row, enum row_kind kind, unsigned long line);
void row_parse(struct row *row, const char *text);
const struct row *row_as_number(const struct row *row, struct row *copy);
bool row_starts_apart(const struct row *row);
void row_parse_size(struct row *row, const char *text);

#endif /* TILESHIFT_READ_ROW_H */
