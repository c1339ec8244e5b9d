/* SPDX-License-Identifier: GPL-2.0-only */
/* A board's rows stand evenly apart, and closer than two boards do. */
#ifndef TILESHIFT_READ_SPACING_H
#define TILESHIFT_READ_SPACING_H

#include "costs.h"
#include "read/rows/lines.h"

/**
 * struct spacing - the lines between the rows of one board; starts as zeros
 * @line: the line of its last row so far
 * @step: how many lines its second row is below its first
 * @has_blank: an empty line is between two rows
 * @uneven: some row is not that far below the one above
 * @cost: what all that costs
 */
struct spacing {
	unsigned long line;
	unsigned long step;
	bool has_blank;
	bool uneven;
	unsigned int cost;
};

/* The rule below the first row of a Markdown table is not counted. */
static inline unsigned long spacing_step(const struct spacing *spacing,
					 const struct row *row)
{
	return row->line - spacing->line - row->ruled;
}

/* Add row @at to the board.  Inside brackets, line ends mean nothing. */
static inline void spacing_add(struct spacing *spacing, struct lines *lines,
			       unsigned int at)
{
	const struct row *row = lines_row(lines, at);
	unsigned long step = spacing_step(spacing, row);

	if (spacing->line && step && !row->group) {
		bool blank = lines_row(lines, at - 1)->kind == ROW_BLANK;
		bool uneven = spacing->step && step != spacing->step;

		if ((uneven && !spacing->uneven) ||
		    (blank && !spacing->has_blank))
			spacing->cost += COST_CHANGE;
		spacing->uneven |= uneven;
		spacing->has_blank |= blank;
		spacing->step = spacing->step ?: step;
	}
	spacing->line = row->line;
}

/* The spacing of the rows from @start up to @end. */
static inline struct spacing spacing_of(struct lines *lines, unsigned int start,
					unsigned int end)
{
	struct spacing spacing = {};

	for (; start < end; start++)
		if (lines_row(lines, start)->kind == ROW_CELLS)
			spacing_add(&spacing, lines, start);
	return spacing;
}

/* The whole cost, if the board ends above the row @next. */
static inline unsigned int spacing_cost(const struct spacing *spacing,
					const struct row *next)
{
	bool touches = spacing->step && next->kind == ROW_CELLS &&
		       spacing_step(spacing, next) <= spacing->step;

	return spacing->cost + touches * COST_ODD;
}

#endif /* TILESHIFT_READ_SPACING_H */
