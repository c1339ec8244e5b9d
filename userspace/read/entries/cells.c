// SPDX-License-Identifier: GPL-2.0-only
/* Takes a board, or one of its rows, from columns that hold a cell or a row each. */

#include "cells.h"
#include "shifts.h"

#define LACKS_LENGTH \
	"the line is one column short; if it lacks a cell, the last column was taken for one"

/* Does one of @separators stand in @cells, with a cell on both sides? */
static bool is_cut_in_two(struct span cells, const char *separators)
{
	const char *cut = strpbrk(cells.start, separators);

	return cut && cut < cells.end &&
	       token_count(span_at(cells.start, cut)) &&
	       token_count(span_at(cut, cells.end));
}

/* Is @columns a side of the board, by @size? */
static bool is_side(unsigned int columns, struct size size)
{
	return size.width == columns || size.height == columns;
}

/* Are @cells, in so many @columns, one row of a grid?  Their record may state a @size. */
static bool is_grid_row(struct span cells, unsigned int columns,
			struct size size)
{
	if (columns > FLAT_CELLS || token_count(cells) > columns + 1)
		return false;
	if (columns > 3 && size_is_stated(size))
		return is_side(columns, size);
	return !span_is_board_with_gap(cells);
}

/* Does @entry have a goal, other than the name of the usual one? */
static bool has_goal(const struct entry *entry)
{
	return token_count(span_of(entry->goal)) &&
	       roles_goal_name(span_of(entry->goal)) != GOAL_LAST;
}

/* If each of @columns holds a row, as in "4 1 3,7 0 5,8 2 6", put slashes between them. */
static void part_rows(const struct fields *fields, struct columns columns,
		      char *line)
{
	const struct span *first = &fields->at[columns.first];
	unsigned int i;

	for (i = 0; i < columns.count; i++)
		if (token_count(first[i]) < 2 ||
		    span_count(first[i], "/" OPENERS))
			return;
	for (i = 0; i + 1 < columns.count; i++)
		line[first[i].end - line] = '/';
}

/*
 * Keep only @columns, which hold a board or one of its rows.  Unless that takes an entry, blank
 * the other columns of @line, and note in @heading what they say.
 */
struct entry *cells_keep(const struct header *header,
			 const struct fields *fields, struct columns columns,
			 char *line, struct heading *heading)
{
	struct span cells = span_of_columns(fields, columns);
	struct entry *entry;

	if (header->shuffled)
		return entry_refuse(
			"the header's numbered columns are not in order");
	if (header->goal.count && fields->count < header->count)
		return entry_refuse(FEW_COLUMNS);

	if (columns.count > FLAT_CELLS && !span_count(cells, DIGITS) &&
	    token_count(cells))
		return entry_refuse("the cells' columns hold no tile");

	/* Refuse "8 9" in one column of a flat board.  In a grid, a later step blames the row. */
	if (columns.count > FLAT_CELLS &&
	    token_count(cells) == columns.count + 1 && !span_count(cells, ":="))
		return entry_refuse("a cell's column holds two numbers");
	if (columns.count > FLAT_CELLS &&
	    is_cut_in_two(cells, header->separator == ',' ? "/;" : "/"))
		return entry_refuse("a cell's column holds a stray separator");
	if (header->has_rows)
		part_rows(fields, columns, line);
	entry = columns_make_entry(header, fields, cells);
	if (header->ends_in_length && fields->count + 1 == header->count) {
		entry->heading.warning = LACKS_LENGTH;
		return entry;
	}

	if (is_grid_row(cells, columns.count, entry->heading.size)) {
		heading->notes_goal |= has_goal(entry);
		if (is_side(columns.count, entry->heading.size)) {
			heading->size = entry->heading.size;
			heading->loose = entry->heading.loose;
		}
	} else if (*entry->goal || size_is_stated(entry->heading.size) ||
		   entry->heading.start || entry->heading.claim) {
		return entry;
	}
	heading->goal |= entry->heading.goal;
	heading->notes_goal |= entry->heading.notes_goal ||
			       entry->heading.two_goals;
	memset(line, ' ', cells.start - line);
	free(entry);
	line[cells.end - line] = '\0';
	return NULL;
}
