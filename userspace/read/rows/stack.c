// SPDX-License-Identifier: GPL-2.0-only
/*
 * Joins a list that has a cell on each line, as NumPy's savetxt() and PyYAML
 * write one.  Its lines become one, which is then read as a row or a flat board.
 */

#include "read/entries/columns.h"
#include "stack.h"

/* Longer lines are no cell alone.  savetxt() writes 24 characters. */
#define MAX_LINE 48

/* Fewer small numbers are too likely to be a list of something else. */
#define FEWEST_CELLS 6

/* The cell that is alone on @line, or an empty span.  Counts YAML's @dashes before it. */
static struct span lone_cell(const char *line, unsigned int *dashes)
{
	const char *c = line;
	struct span cell;

	for (*dashes = 0; *c == ' ' || (*c == '-' && c[1] == ' '); c++)
		*dashes += *c == '-';
	for (cell.start = c;
	     is_digit(*c) || is_letter(*c) || is_among(*c, GAP_MARKS "+'\"");)
		c++;
	for (cell.end = c; *c == ' ';)
		c++;

	/* A rule such as "---" is no gap. */
	if ((*c && *c != '\n') || c > line + MAX_LINE ||
	    cell.start == cell.end || strspn(cell.start, GAP_MARKS) > 2 ||
	    !column_is_cell(cell))
		cell.end = cell.start;
	return cell;
}

/* Are @cells a board, or nearly one?  "1 2 ... 9" is rather the margin of a listing. */
static bool is_one_board(const char *cells)
{
	struct tiles tiles;

	if (span_is_board(span_of(cells), &tiles))
		return tiles.seen[TILESHIFT_GAP];

	/* Allow a slip, but not "3 1 2 3 4 5 6 7 0 8": its first 3 is a side or a count. */
	return span_resembles_board(span_of(cells)) &&
	       !span_is_board(span_of(strchr(cells, ' ')), &tiles);
}

/* If the line in hand starts such a list, add the cells of the lines below to it. */
void stack_join(struct lines *lines)
{
	char joined[(TILESHIFT_MAX_CELLS + 2) * (MAX_LINE + 1)], *end = joined;
	struct text *text = &lines->text;
	unsigned int levels, dashes, count = 0;
	struct span cell = lone_cell(lines->line, &levels);
	bool is_named = lines->queue.next.heading.start ||
			lines->queue.next.heading.goal;
	size_t offset = 0, length = 0;

	/* Only a side or a count may stand above the list's first cell. */
	lines->lone_cells = cell.start < cell.end ? lines->lone_cells + 1 : 0;
	if (!lines->lone_cells || (lines->lone_cells > 2 && levels < 2))
		return;
	do {
		end = mempcpy(end, cell.start, cell.end - cell.start);
		*end++ = ' ';
		offset += length;
		if (count++ > TILESHIFT_MAX_CELLS ||
		    text_pauses(text, offset, PAUSE_MS))
			break;
		length = text_line(text, offset);
		cell = lone_cell(text->next + offset, &dashes);

		/* In YAML each further cell has one dash; more open the next list. */
	} while (cell.start < cell.end && dashes == min(levels, 1U));
	*--end = '\0';

	/* A second dash opens an inner list, which may be one row. */
	if (levels < 2 && ((count < FEWEST_CELLS && !(levels && is_named)) ||
			   !is_one_board(joined)))
		return;

	/* A third dash opens a list of rows, and so the next board. */
	if (levels > 2)
		queue_add_mark(&lines->queue, ROW_BREAK);
	strcpy(lines->line, joined);
	text->spent += offset;
	text_skip(text, offset);
	lines->lone_cells = 0;
}
