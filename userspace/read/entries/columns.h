/* SPDX-License-Identifier: GPL-2.0-only */
/* Finds what the columns of a table's record hold, with or without a header. */
#ifndef TILESHIFT_READ_COLUMNS_H
#define TILESHIFT_READ_COLUMNS_H

#include "table.h"

extern const struct header no_header;

/* Do delimiters part its columns, and is one of them the board's? */
static inline bool header_names_board(const struct header *header)
{
	return header->separator != ' ' && header->count > 1 &&
	       memchr(header->topics, TOPIC_BOARD, header->count);
}

static inline struct span span_of_columns(const struct fields *fields,
					  struct columns columns)
{
	return span_at(fields->at[columns.first].start,
		       fields->at[columns.first + columns.count - 1].end);
}

bool column_is_cell(struct span field);
struct entry *columns_make_entry(const struct header *header,
				 const struct fields *fields,
				 struct span board);
struct entry *columns_take(struct table *table, const struct header *header,
			   const struct fields *fields, unsigned int column);
const char *column_size_colon(struct span field, struct size *size);
bool column_is_board(struct span field);
bool column_may_be_board(struct span field);
bool column_resembles_board(struct span field);
unsigned int columns_count_boards(const struct fields *fields);
bool columns_may_hold_cells(struct span columns, struct span board,
			    bool as_before);
int columns_find_board(const struct fields *fields, const char *line,
		       bool as_before);

#endif /* TILESHIFT_READ_COLUMNS_H */
