/* SPDX-License-Identifier: GPL-2.0-only */
/* Finds the columns of a line that hold its board. */
#ifndef TILESHIFT_READ_TABLE_H
#define TILESHIFT_READ_TABLE_H

#include "entry.h"

/* The cells of the largest board, and some other columns. */
#define MAX_COLUMNS (TILESHIFT_MAX_CELLS + 32)

#define NEVER_CLOSED "a bracket is never closed"
#define NO_BOARD_IN_COLUMN "the board's column holds no board"

/* As a separator, this stands for two spaces or more. */
#define WIDE '\n'

struct fields {
	char separator;
	unsigned int count;
	struct span at[MAX_COLUMNS];
};

extern const char field_separators[];

size_t fields_record_length(struct text *text, size_t length);
void fields_join_lines(char *record);
char *fields_unwrap(char *record);
bool fields_split(struct fields *fields, const char *line, char separator);
void fields_split_any(struct fields *fields, const char *line);
unsigned int field_first_token(struct span field, struct token *token);

/* Neighbouring columns: the index of the first, and how many they are. */
struct columns {
	unsigned int first;
	unsigned int count;
};

/* Where a name starts and ends on its line, and whether it is like "c1". */
struct extent {
	u16 start;
	u16 end;
	bool numbered;
};

/* The places of a header's names, if the records line up with them; or else a @count of zero. */
struct ruler {
	unsigned int count;
	struct extent names[MAX_COLUMNS];
};

/**
 * struct header - the names of a table's columns; all zeros if it has none
 * @separator: what parts them
 * @count: how many they are
 * @has_index: an index column with no name may come first
 * @has_record: spaces part them, and the line below is plainly their record
 * @ruler: where they stand, if spaces part them
 * @cells: those that hold one cell each, such as "c1,c2,c3"
 * @goal: likewise for the goal
 * @has_rows: @cells have names such as "row1", and hold a row each
 * @shuffled: their numbers are out of order, as in "x1,x10,x2"
 * @ends_in_length: a flat board's cells are followed by one column, such as "moves"
 * @names_goal: one is a word such as "goal" or "final", and they are no sentence
 * @w: the column named "w", counting from 1; or zero
 * @h: likewise for "h"
 * @topics: what each column holds
 * @no_side: which have a name such as "cost" or "nodes"
 * @no_puzzle: which have a name such as "id" or "parent"
 */
struct header {
	char separator;
	unsigned int count;
	bool has_index;
	bool has_record;
	struct ruler ruler;
	struct columns cells;
	struct columns goal;
	bool has_rows;
	bool shuffled;
	bool ends_in_length;
	bool names_goal;
	unsigned int w;
	unsigned int h;
	u8 topics[MAX_COLUMNS];
	bool no_side[MAX_COLUMNS];
	bool no_puzzle[MAX_COLUMNS];
};

/**
 * struct table - what is known about the columns of a text
 * @name: --column, if it is a name
 * @wanted: --column as a number from 1, once that is known
 * @cells: the number of cells that --size asks for, or zero
 * @headers: how many headers there have been
 * @header: the last one
 * @is_paused: another table, with no boards, may have begun since the last record
 * @separator: what parted the columns of the last line that had a board
 * @count: how many those were
 * @column: the index of the board among them
 */
struct table {
	const char *name;
	unsigned int wanted;
	unsigned int cells;
	unsigned long headers;
	struct header header;
	bool is_paused;
	char separator;
	unsigned int count;
	unsigned int column;
};

bool table_counts_columns(const char *line, bool top);
bool table_take_header(struct table *table, struct text *text, const char *line,
		       bool delimiters);
void table_drop_lone_marks(const struct table *table, char *line);
bool table_is_footer(const char *line);
bool table_expects(const struct table *table, const char *line);
bool table_take_pause(struct table *table, const char *line);
bool table_has_record(const struct table *table, const char *line);
bool table_ignores(const struct table *table, const char *line);
struct entry *table_by_header(struct table *table, char *line,
			      struct heading *heading);
struct span table_find_six(struct span text);
struct entry *table_by_six(const char *line);
struct entry *table_by_content(struct table *table, const char *line,
			       bool after_rows, struct text *below);

#endif /* TILESHIFT_READ_TABLE_H */
