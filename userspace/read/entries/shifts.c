// SPDX-License-Identifier: GPL-2.0-only
/*
 * Checks a record that has more or fewer fields than its header.  A comma in a name shifts
 * the later fields, so that a goal or a size is no longer below its own name.
 */

#include "shifts.h"

#define MANY_COLUMNS "the line has more columns than the header"

/* Does a column about @topic say something about the board? */
static bool is_setting(enum topic topic)
{
	return topic == TOPIC_GOAL || topic >= TOPIC_SIZE;
}

/* With too many @fields, are the board and its goal or size surely still below their names? */
bool shifts_spare_names(const struct header *header,
			const struct fields *fields)
{
	const u8 *board = memchr(header->topics, TOPIC_BOARD, header->count);
	bool has_setting = false, after_note = false;
	unsigned int last = header->count - 1, i;
	struct span cells, extra;

	if (!board || fields->count <= header->count)
		return false;
	cells = fields->at[board - header->topics];
	extra = span_of(fields->at[header->count].start);
	if (!token_count(extra))
		return span_is_board_with_gap(cells);
	for (i = 0; i < header->count; i++) {
		struct span field = fields->at[i];

		if (!is_setting(header->topics[i])) {
			after_note |= field.start > cells.start;
			continue;
		}
		if (after_note && !column_is_board(field))
			return false;
		if (!after_note && i == last && !token_count(field))
			return false;
		has_setting = true;
	}

	/* In "board,2,8" either number may be the width. */
	if (header->topics[last] >= TOPIC_SIZE &&
	    column_is_cell(fields->at[last + 1]))
		return false;
	return has_setting && column_is_board(cells) &&
	       !columns_may_hold_cells(extra, cells, true);
}

/* Is @board flat, and a square whose side none of @fields gives? */
static bool may_lose_side(const struct fields *fields, struct span board)
{
	unsigned int cells = token_count(board), i;

	for (i = 0; i < fields->count; i++)
		if (column_is_cell(fields->at[i]) &&
		    words_number(fields->at[i]) == side_of_square(cells))
			return false;
	return cells > 9 && !span_count(board, "/;") &&
	       span_count(board, OPENERS) < 2;
}

/* With too few @fields, does a board in @column lose nothing?  It may end the line before its goal. */
static bool is_in_order(const struct header *header,
			const struct fields *fields, unsigned int column)
{
	if (header->topics[column] == TOPIC_GOAL)
		return memchr(header->topics, TOPIC_BOARD, fields->count);
	return header->topics[column] == TOPIC_BOARD ||
	       (column + 1 == fields->count &&
		header->topics[header->count - 1] == TOPIC_GOAL);
}

/* Refuse @fields if they hold a board that may lose its goal or a side.  Otherwise return NULL. */
struct entry *shifts_refuse(const struct table *table,
			    const struct fields *fields)
{
	const struct header *header = &table->header;
	bool is_short = fields->count < header->count, has_goal, has_side;
	unsigned int i;

	if (fields->count == header->count || !header_names_board(header) ||
	    shifts_spare_names(header, fields))
		return NULL;
	has_goal = memchr(header->topics, TOPIC_GOAL, header->count);
	has_side = !table->cells &&
		   (memchr(header->topics, TOPIC_WIDTH, header->count) ||
		    memchr(header->topics, TOPIC_HEIGHT, header->count));
	for (i = 0; i < fields->count; i++) {
		if (is_short && is_in_order(header, fields, i))
			continue;
		if (column_is_board(fields->at[i]) &&
		    (has_goal ||
		     (has_side && may_lose_side(fields, fields->at[i]))))
			return entry_refuse(is_short ? FEW_COLUMNS :
						       MANY_COLUMNS);
	}
	return NULL;
}
