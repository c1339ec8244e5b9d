/* SPDX-License-Identifier: GPL-2.0-only */
/* Tokens become rows of cells, which wait in a queue. */
#ifndef TILESHIFT_READ_ROW_H
#define TILESHIFT_READ_ROW_H

#include "read/words/titles.h"

#define HASH_HINT "# starts a comment; if it is the gap, use --gap '#'"

/* Values that no tile has. */
#define CELL_HUGE 0xfffe
#define CELL_BAD 0xffff

/* A whole board, and some numbers beside it. */
#define ROW_CELLS_MAX (TILESHIFT_MAX_CELLS + 8)

/* How far one can look ahead, and room for that and one more line. */
#define ROWS_AHEAD 192
#define ROWS_QUEUED 256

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

/* The ways to say where a cell stands, and so where a row lacks one. */
enum place {
	PLACE_FIELD,
	PLACE_RIGHT,
	PLACE_LEFT,
	PLACES
};

struct cell {
	u16 value;
	u16 place[PLACES];
};

/**
 * struct row - cells that stand side by side, or a mark between such rows
 * @kind: which; most other fields are for %ROW_CELLS
 * @group: what ties it to its neighbours
 * @line: where it starts
 * @entry: the &struct entry that it is from, counting from 1; or zero
 * @record: its record of YAML or TOML, or its entry if that has a goal; or zero
 * @table: its table, counting from 1, if that has an index column; or zero
 * @heading: what the words before it say about the board that it starts
 * @goal_name: the goal that it names instead of having cells, or %GOAL_BOARD
 * @number: its value if it is one number alone, or -1
 * @size: its meaning as a size, if it is one such as 4x3
 * @ruled: the rule below the first row of a Markdown table is above it
 * @wrapped: it is from a field or a string of several lines
 * @inline_size: @size is for this line's board alone, as in "3x2: 1 2 3 4 5 0"
 * @labelled: a numbered label such as "Case 2:" stands before it on its line
 * @unnumbered: no list number can start it, as it is in brackets or has had one
 * @dotted: it starts with a number and a dot, which may be a tile or a list number
 * @marked: it starts with a mark such as - or *, which may be the gap or a bullet
 * @bulleted: that mark is - or *, which is the likelier to be a bullet
 * @gap_marked: it has _ or a dot, or starts with x; unlike a 0, such a gap cannot be an index or a cost
 * @packed: its cells are the characters of one token
 * @lettered: it has no digit, so it may be the names of columns
 * @noted: words stand beside its cells, and @fault names only those
 * @board_first: its first token is a packed board, and more tokens follow
 * @reach: the column where the spaces after its last cell end
 * @fields: the fields that delimiters cut it into, empty ones included
 * @margin: how many of those belong to a label or a name, and so are no gap
 * @count: its cells, without empty fields
 * @fault: empty, or what is wrong with it
 * @cells: the first of them; a row with more has a @fault
 */
struct row {
	enum row_kind kind;
	enum row_group group;
	unsigned long line;
	unsigned long entry;
	unsigned long record;
	unsigned long table;
	struct heading heading;
	enum goal_kind goal_name;
	long number;
	struct size size;
	bool ruled;
	bool wrapped;
	bool inline_size;
	bool labelled;
	bool unnumbered;
	bool dotted;
	bool marked;
	bool bulleted;
	bool gap_marked;
	bool packed;
	bool lettered;
	bool noted;
	bool board_first;
	unsigned int reach;
	unsigned int fields;
	unsigned int margin;
	unsigned int count;
	char fault[TILESHIFT_MESSAGE_SIZE];
	struct cell cells[ROW_CELLS_MAX];
};

/**
 * struct queue - rows that have been read and not yet used
 * @next: what is known of the next row added, up to its @fault
 * @has_cells: a row of cells has been added since this was last cleared
 * @last_line: where the last such row starts
 * @last_start: likewise for one that is called a board, a start or the like
 * @packs_boards: that row may be a whole packed board
 * @packs_six: a size or a packed board has had six cells, and no other size has been stated since
 * @noted_width: the cells of the last short row that had words beside it
 * @first: the oldest row's index in @rows
 * @count: how many there are
 * @rows: a ring
 */
struct queue {
	struct row next;
	bool has_cells;
	unsigned long last_line;
	unsigned long last_start;
	bool packs_boards;
	bool packs_six;
	unsigned int noted_width;
	unsigned int first;
	unsigned int count;
	struct row rows[ROWS_QUEUED];
};

static inline struct row *queue_row(struct queue *queue, unsigned int at)
{
	return &queue->rows[(queue->first + at) % ROWS_QUEUED];
}

/* The row that was added last, even if it has been used up since. */
static inline struct row *queue_last(struct queue *queue)
{
	return queue_row(queue, queue->count - 1);
}

/* Can a board use the row? */
static inline bool row_is_sound(const struct row *row)
{
	return row->count && (!row->fault[0] || row->noted);
}

static inline void row_add_tiles(struct tiles *tiles, const struct row *row)
{
	unsigned int i;

	for (i = 0; i < row->count; i++)
		tiles_add(tiles, row->cells[i].value);
}

/* Is it a size beyond doubt?  "7 x 8" may be three cells. */
static inline bool row_is_size(const struct row *row)
{
	return row->size.width && (row->packed || row->count != 3);
}

/* Is it "0 0" or "0 0 0", which closes a contest's input? */
static inline bool row_closes_batch(const struct row *row)
{
	return (row->count == 2 || row->count == 3) && !row->group &&
	       !row->packed && !row->cells[0].value && !row->cells[1].value &&
	       !row->cells[row->count - 1].value;
}

/* Have @a and @b the same cells, in the same places? */
static inline bool rows_match(const struct row *a, const struct row *b)
{
	return a->count == b->count &&
	       !memcmp(a->cells, b->cells, a->count * sizeof(*a->cells));
}

/* Was the row before @row pasted twice? */
static inline bool row_repeats(const struct row *row, const struct row *before)
{
	return row->count && row->cells[0].value < CELL_HUGE &&
	       row->line - before->line - row->ruled == 1 &&
	       rows_match(row, before);
}

void row_parse(struct row *row, struct span text);
struct row *queue_add(struct queue *queue, enum row_kind kind);
void queue_add_mark(struct queue *queue, enum row_kind kind);
void queue_add_fault(struct queue *queue, const char *fault);
bool queue_expects_row(struct queue *queue, const char *title);
bool queue_is_inside_grid(struct queue *queue, struct span cells);
void queue_add_cells(struct queue *queue, char *text, enum row_group group);

#endif /* TILESHIFT_READ_ROW_H */
