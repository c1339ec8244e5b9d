// SPDX-License-Identifier: GPL-2.0-only
/*
 * The broken boards that can start at a row.  Each likely width is tried,
 * and each row below may be the last.
 */

#include "pieces.h"
#include "slips.h"
#include "spacing.h"

#define BROKEN_LINE "this seems to be the rest of the line above; join the two"
#define INTRUDER "this line is no row of the board around it"
#define AFTER_TITLE "this seems to be one more row of the board above the title"

/* With this many tiles twice, the rows are surely more than one board. */
#define MAX_REPEATS 8

/* Rows with this many slips of their shape are not followed further. */
#define MAX_SLIPS 3

/* One slip spoils the width of two rows at most. */
#define ROWS_MEASURED 3

/**
 * struct trial - some rows, taken for a board with slips
 * @context: what is known about the text
 * @pieces: where the results go
 * @size: what a size line right above it says, or zeros
 * @start: its first row
 * @one_line: it is all on the line of that row, as in "1 2/3 0"
 * @slips: its width, and the damage to its rows
 * @spacing: the lines between them
 * @cause: the last slip in those lines, or NULL
 * @line: where it is
 */
struct trial {
	const struct context *context;
	struct pieces *pieces;
	struct size size;
	unsigned int start;
	bool one_line;
	struct slips slips;
	struct spacing spacing;
	const char *cause;
	unsigned long line;
};

/* Do all the sizes that were stated for the board allow that @style? */
static bool has_stated_size(const struct trial *trial, struct style style)
{
	const struct context *context = trial->context;
	const struct heading *heading =
		&lines_row(context->lines, trial->start)->heading;
	struct size size = trial->size;

	if (style.flat)
		return !size.width || style_fits(style, size);
	return size_allows(size, style.width, style.height, false) &&
	       size_allows(context->option, style.width, style.height, false) &&
	       (heading->loose ||
		size_allows(heading->size, style.width, style.height, false));
}

/* Offer the rows up to @end as all that is left of a board of @height. */
static void offer_height(const struct trial *trial, unsigned int end,
			 unsigned int height, bool cut_short)
{
	const struct slips *slips = &trial->slips;
	struct style style = { slips->width, height, slips->flat,
			       trial->size.width };
	unsigned int lost = height - slips->rows, more, cost;
	struct piece piece;

	/* One slip for a wrong size, and one for lost rows, unless the text ends in mid-row. */
	more = !has_stated_size(trial, style) +
	       (lost && !(cut_short && slips->lacking));
	cost = slips_cost(slips, height, more) + lost * COST_NUMBER +
	       spacing_cost(&trial->spacing,
			    lines_row(trial->context->lines, end));
	piece = (struct piece){ PIECE_BROKEN, trial->start, end, cost,
				.style = style };
	if (slips->count == 1 && !more && tiles_are_whole(&slips->tiles)) {
		piece.cause = trial->cause;
		piece.line = trial->line;
	}
	pieces_add(trial->pieces, piece);
}

/* Offer the rows up to @end.  Rows may be lost: one, or what the usual height lacks. */
static void offer(const struct trial *trial, unsigned int end)
{
	const struct row *next = lines_row(trial->context->lines, end);
	bool cut_short = next->kind >= ROW_PAUSE || trial->one_line;
	unsigned int width = trial->slips.width, rows = trial->slips.rows;
	unsigned int most = rows + 1, height;
	const struct ts_board *last = &trial->context->last.board;

	if (trial->slips.flat)
		return offer_height(trial, end, 1, cut_short);
	if (trial->one_line && next->group == GROUP_LINE)
		return;
	if (cut_short)
		most = max(most, max(width, trial->size.height));
	if (last->width == width)
		most = max(most, last->height);
	for (height = max(rows, 2U);
	     height <= most && width * height <= TILESHIFT_MAX_CELLS; height++)
		offer_height(trial, end, height, cut_short);
}

/* What does it cost that @row is written in another way than the row @above? */
static unsigned int cost_of_change(const struct row *row,
				   const struct row *above)
{
	unsigned int cost = 0;

	if (row->group == GROUP_LINE)
		return 0;

	/* Brackets that open here start a board of their own. */
	if (row->group == GROUP_LIST && !above->group &&
	    (!above->unnumbered || (above->labelled && above->count == 1)))
		cost += COST_CHANGE;

	/* Each row of a grid may have its own brackets, but then all are alike. */
	if (row->unnumbered && !row->group &&
	    (!above->unnumbered || row->count > above->count + 1))
		cost += COST_ODD;
	if (row->count > 1 && above->count > 1 &&
	    (layout_fields(row) > 1) != (layout_fields(above) > 1))
		cost += COST_ODD;
	return cost;
}

/* Add the row at @at, which is below the row @above or NULL.  Returns the next. */
static unsigned int add_row(struct trial *trial, unsigned int at,
			    const struct row *above)
{
	struct lines *lines = trial->context->lines;
	const struct row *row = lines_row(lines, at);
	unsigned int end = trial->one_line ? at + 1 :
					     lines_end_of_line(lines, at);
	struct slips *slips = &trial->slips;
	unsigned int rows = slips->rows, cells = 0, i;

	/* A row without cells stands for a fault, such as a list left open. */
	if (above && (!row->count || row_repeats(row, above))) {
		slips->count++;
	} else {
		/* A slash in a grid's row is a slip. */
		slips->count += end > at + 1;
		for (i = at; i < end; i++)
			cells += slips_add_cells(slips, lines_row(lines, i));
		slips_end_line(slips, cells, row->fields);
	}

	/* A label such as "Case 2:" is likelier to start a board of its own. */
	if (above && row->labelled)
		slips->cost += COST_CHANGE;

	/* The second half of a broken row is no row of its own. */
	if (above && row->count && rows == slips->rows &&
	    row->line == above->line + 1) {
		trial->spacing.line = row->line;
		trial->cause = row_repeats(row, above) ? PASTED_TWICE :
							 BROKEN_LINE;
		trial->line = row->line;
		return end;
	}
	spacing_add(&trial->spacing, lines, at);
	if (above)
		slips->cost += cost_of_change(row, above);
	return end;
}

/* Can the board go on at row @at, or past the marks there, below the row @above? */
static bool can_go_on(const struct trial *trial, unsigned int at,
		      const struct row *above)
{
	struct lines *lines = trial->context->lines;
	const struct heading *first = &lines_row(lines, trial->start)->heading;
	const struct slips *slips = &trial->slips;
	bool after_break = lines_row(lines, at)->kind == ROW_BREAK;
	const struct row *row;

	if ((slips->flat && !slips->lacking) ||
	    (trial->one_line && after_break) ||
	    slips->rows > TILESHIFT_MAX_SIDE || slips->repeats >= MAX_REPEATS ||
	    slips->count >= MAX_SLIPS)
		return false;
	row = lines_row(lines, lines_skip_marks(lines, at));
	if (after_break && (!row->count || (above->group == GROUP_LIST &&
					    row->line > above->line)))
		return false;
	if (!row->count && above->group != GROUP_LIST)
		return false;

	/* A broken goal may go unreported, so it must not take in its board. */
	if (first->own ? after_break : first->goal && row->heading.start)
		return false;

	/* A board stays within its entry, but a flat one may go on in a plain line below. */
	if (row->entry != above->entry && (row->entry || !slips->flat))
		return false;
	return row->kind == ROW_CELLS && !row->inline_size &&
	       (!row->heading.goal || above->heading.goal);
}

/* May row @at, between two rows of the board's width, be a stray line? */
static bool may_intrude(const struct trial *trial, unsigned int at,
			const struct row *above)
{
	struct lines *lines = trial->context->lines;
	const struct row *row = lines_row(lines, at),
			 *next = lines_row(lines, at + 1);
	unsigned int width = trial->slips.width;

	return above && !trial->slips.count && !row->group &&
	       above->count == width &&
	       (row->count != width || row->packed != above->packed) &&
	       next->count == width && next->packed == above->packed;
}

/* Go down the rows from @at, which is below @above or NULL, and offer each end. */
static void try_rows(struct trial trial, unsigned int at,
		     const struct row *above)
{
	struct lines *lines = trial.context->lines;

	for (;;) {
		const struct row *row = lines_row(lines, at);
		bool repeats = above && row_repeats(row, above);

		if (may_intrude(&trial, at, above)) {
			struct trial without = trial;

			without.slips.count++;
			without.slips.cost += row->count * COST_NUMBER;
			without.spacing.line++;
			without.cause = INTRUDER;
			without.line = row->line;
			try_rows(without, at + 1, above);
		}

		/* A first or last row that was pasted twice is a stray line. */
		if (repeats && trial.slips.rows == 1 && !trial.size.width)
			return;
		at = add_row(&trial, at, above);
		if (trial.slips.flat && trial.slips.rows > 1)
			return;
		if (!repeats)
			offer(&trial, at);

		above = row;
		if (!can_go_on(&trial, at, above))
			return;
		at = lines_skip_marks(lines, at);

		/* A title between two rows is a slip. */
		if (lines_row(lines, at - 1)->kind == ROW_BREAK &&
		    lines_row(lines, at)->line > above->line + 1) {
			trial.slips.count++;
			trial.cause = AFTER_TITLE;
			trial.line = lines_row(lines, at)->line;
		}
	}
}

/* "4" or "4 3" is a size only above a board that fits it; "4x3" or "4 4" always is. */
static bool is_doubtful(struct size size)
{
	return size.width && size.kind != SIZE_TIMES &&
	       (size.kind != SIZE_PAIR || size.width != size.height);
}

/* Try it as a flat board: a square, or like the board before, or as stated. */
static void try_flat(struct trial trial)
{
	const struct context *context = trial.context;
	const struct row *row = lines_row(context->lines, trial.start);
	unsigned int side = side_of_square(row->count), i, first;
	const unsigned int widths[] = {
		size_cells(trial.size),
		side * side,
		(side + 1) * (side + 1),
		(side + 2) * (side + 2),
		row->count,
		ts_board_size(&context->last.board),
		size_cells(context->batch.size),
	};
	bool bare_size = is_doubtful(trial.size);

	trial.slips.flat = true;
	trial.slips.packed = row->packed;
	trial.slips.numbered = context->last.skipped == 1;
	for (i = 0; i < (bare_size ? 1 : ARRAY_SIZE(widths)); i++) {
		for (first = 0; widths[first] != widths[i]; first++)
			;
		trial.slips.width = widths[i];
		if (first == i && size_exists(widths[i]) &&
		    (!bare_size || 2 * row->count > widths[i]))
			try_rows(trial, trial.start, NULL);
	}
}

/* A bit for each width that the board may have, if its rows are @packed or not. */
static unsigned long likely_widths(const struct trial *trial, bool packed)
{
	struct lines *lines = trial->context->lines;
	unsigned long stated = BIT(trial->size.width) | BIT(trial->size.height);
	unsigned int at = trial->start, i;
	unsigned long widths = 0;

	if (lines_row(lines, at)->packed == packed)
		widths = BIT(trial->size.width) |
			 BIT(trial->context->last.board.width);
	for (i = 0;
	     i < ROWS_MEASURED && lines_row(lines, at)->kind == ROW_CELLS;
	     i++) {
		const struct row *row = lines_row(lines, at++);

		if (row->packed == packed && ts_side_valid(row->count))
			widths |= BIT(row->count);
		at = lines_skip_marks(lines, at);
	}

	return is_doubtful(trial->size) ? widths & stated : widths;
}

static void try_grid(struct trial trial, bool packed)
{
	unsigned long widths = likely_widths(&trial, packed);
	unsigned int width;

	trial.slips.packed = packed;
	trial.slips.numbered = trial.one_line &&
			       trial.context->last.skipped == 1;
	for (width = TILESHIFT_MIN_SIDE; width <= TILESHIFT_MAX_SIDE; width++) {
		trial.slips.width = width;
		if (widths & BIT(width))
			try_rows(trial, trial.start, NULL);
	}
}

static void try_forms(struct trial trial)
{
	const struct row *row = lines_row(trial.context->lines, trial.start);

	if (row->group != GROUP_LINE)
		try_flat(trial);
	try_grid(trial, false);
	try_grid(trial, true);
	if (row->group != GROUP_LINE)
		return;
	trial.one_line = true;
	try_grid(trial, false);
	try_grid(trial, true);
}

/* Is @row a lone cell two fields or more into the row @below, as in ",,3"? */
static bool row_lacks_start(const struct row *row, const struct row *below)
{
	return row->count == 1 && below->count && !below->group &&
	       !below->unnumbered &&
	       row->cells[0].place[PLACE_FIELD] >
		       below->cells[0].place[PLACE_FIELD] + 1;
}

/* Can @head be the size of a board that starts with @row? */
static bool may_give_size(const struct row *head, const struct row *row)
{
	if (row->kind != ROW_CELLS || row->inline_size ||
	    row_lacks_start(head, row))
		return false;
	if (head->inline_size)
		return true;
	if (head->heading.own || head->labelled || head->noted)
		return false;
	return !row->entry || (!head->entry && row_is_size(head));
}

/* Add to @pieces the broken boards that start at row @at, with or without a size. */
void broken_find(const struct context *context, unsigned int at,
		 struct pieces *pieces)
{
	struct lines *lines = context->lines;
	const struct row *head = lines_row(lines, at);
	struct trial trial = { context, pieces, .start = at };
	struct size size = readings_size_line(head);

	if (size_is_valid(size)) {
		struct trial sized = trial;

		sized.size = size;
		sized.start = lines_skip_marks(lines, at + 1);

		/* "3 2" and "3 x 2" are much likelier to be rows. */
		if ((size.kind == SIZE_PAIR && is_doubtful(size)) ||
		    (size.kind == SIZE_TIMES && !row_is_size(head)))
			sized.slips.cost = COST_SLIP;
		if (may_give_size(head, lines_row(lines, sized.start)))
			try_forms(sized);
		if (head->inline_size)
			return;
	}
	try_forms(trial);
}
