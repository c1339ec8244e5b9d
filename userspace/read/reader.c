// SPDX-License-Identifier: GPL-2.0-only
/*
 * Step 10: the boards of one text, and its mistakes, in order.
 *
 * Each step pulls from the one before it and keeps a fixed amount:
 *
 *	source -> decode -> lines -> objects -> pieces -> row
 *	       -> window -> readings -> choose -> reader
 *
 * One reading left is a board, and two are refused.  With none, extent.c finds
 * the broken board's rows and cause.c the cause.
 */

#include "choose.h"
#include "extent.h"
#include "reader.h"
#include "tally.h"

struct reader {
	struct context context;
	struct tally tally;
	bool started;
	struct window window;
};

static struct reader *create(struct shape size)
{
	struct reader *reader = calloc(1, sizeof(*reader));

	if (reader) {
		reader->context.window = &reader->window;
		reader->context.size = size;
	}
	return reader;
}

struct reader *reader_from_file(int fd, struct shape size)
{
	struct reader *reader = create(size);

	if (reader)
		source_from_file(window_source(&reader->window), fd);
	return reader;
}

struct reader *reader_from_text(const char *text, size_t length,
				struct shape size)
{
	struct reader *reader = create(size);

	if (reader)
		source_from_text(window_source(&reader->window), text, length);
	return reader;
}

void reader_destroy(struct reader *reader)
{
	free(reader);
}

/* The functions that settle a finding return how many rows it used. */
static unsigned int accept(struct reader *reader, const struct reading *reading,
			   struct finding *finding)
{
	finding->board = reading->board;
	reader->context.in_list = reading->numbered;
	return reading->end;
}

static unsigned int refuse_both(const struct readings *found,
				struct finding *finding)
{
	const struct reading *a = &found->list[0];
	const struct reading *b = &found->list[found->count - 1];

	finding_say(finding, "this can be %ux%u or %ux%u; --size settles it",
		    a->board.width, a->board.height, b->board.width,
		    b->board.height);
	return max(a->end, b->end);
}

/* Returns zero unless the board is good, and only --size is against it. */
static unsigned int refuse_other_size(struct reader *reader,
				      struct finding *finding)
{
	const struct context any_size = { .window = &reader->window };
	struct shape size = reader->context.size;
	struct readings found;
	const struct ts_board *board = &found.list[0].board;

	if (!size.width)
		return 0;
	choose_readings(&any_size, &found);
	if (found.count != 1 ||
	    shape_allows(size, (struct shape){ board->width, board->height }))
		return 0;
	finding_say(finding, "the board is %ux%u, but --size says %ux%u",
		    board->width, board->height, size.width, size.height);
	return found.list[0].end;
}

/* Is the first row meant as the size of a board that starts at row @body? */
static bool announces(struct window *window, unsigned int body)
{
	const struct row *head = window_row(window, 0);
	const struct row *row = window_row(window, body);
	struct shape size = readings_size_line(head);

	if (row->kind != ROW_CELLS || !shape_is_valid(size) ||
	    (head->packed && row->packed && head->count == row->count))
		return false;
	if (head->number == TOKEN_BAD)
		return head->size.width || row->count > 3 ||
		       size.width == size.height;
	return row->count == size.width ||
	       row->count == size.width * size.height ||
	       (row->count < FLAT_CELLS &&
		window_row(window, body + 1)->count == size.width);
}

static unsigned int refuse_broken(struct reader *reader,
				  struct finding *finding)
{
	struct window *window = &reader->window;
	const struct row *head = window_row(window, 0);
	struct shape size = readings_size_line(head);
	unsigned int at = 0;
	struct block block;

	if (head->size.width && head->count > 3 && !shape_is_valid(size)) {
		finding_say(finding, "%ux%u: each side must be 2 to 16",
			    size.width, size.height);
		return 1;
	}
	if (shape_is_valid(size))
		at = window_skip_marks(window, 1);
	if (!at || !announces(window, at)) {
		at = 0;
		size = reader->context.size;
	} else if (window_row(window, at)->count == size.height) {
		size = (struct shape){ size.height, size.width };
	}

	at = extent_of_broken(&reader->context, at, size, &block);
	cause_in_block(finding, &block, size);
	return at;
}

/* Does a whole board start at row @at, with more rows after it? */
static bool starts_batch(struct reader *reader, unsigned int at)
{
	struct window *window = &reader->window;
	struct readings found;
	unsigned int end;

	readings_find(&reader->context, at, &found);
	if (!found.count)
		return false;
	window->hurry = true;
	end = window_skip_marks(window, found.list[found.count - 1].end);
	return extent_board_starts(&reader->context, end);
}

/* Is the first row a number that counts boards, or numbers one? */
static bool is_count(struct reader *reader, const struct readings *found)
{
	struct window *window = &reader->window;
	const struct row *head = window_row(window, 0);
	const struct row *row;
	unsigned int body;

	if (head->number == TOKEN_BAD || head->number == TOKEN_HUGE ||
	    head->group)
		return false;
	if (tally_goes_on(&reader->tally, head))
		return true;

	/* At the top of a batch, 1023 is a count rather than a packed 2x2. */
	if (found->count && (reader->started || found->list[0].end > 1))
		return false;

	body = window_skip_marks(window, 1);
	row = window_row(window, body);
	if (head->packed && (row->packed || row->kind != ROW_CELLS))
		return row->count >= FLAT_CELLS && head->count < 4;
	if (head->packed && head->count > 2 && row->count + 1 == head->count)
		return starts_batch(reader, body);
	return !announces(window, body) || starts_batch(reader, body);
}

/* Settle the first rows.  Returns false if they only prepare for a board. */
static bool settle(struct reader *reader, struct finding *finding)
{
	struct window *window = &reader->window;
	const struct row *head = window_row(window, 0);
	struct readings found;
	unsigned int used;

	/* Nobody types rows this wide without saying so first. */
	window->hurry = window_source(window)->terminal &&
			head->count >= FLAT_CELLS &&
			head->count != reader->context.size.width;

	choose_readings(&reader->context, &found);
	if (is_count(reader, &found)) {
		if (!tally_goes_on(&reader->tally, head) &&
		    !tally_close(&reader->tally, finding))
			return true;
		tally_open(&reader->tally, head);
		window_drop(window, 1);
		return false;
	}
	if (!found.count && head->lettered && !head->group && !head->fault[0]) {
		window_drop(window, 1);
		return false;
	}

	finding->line = head->line;
	if (found.count == 1)
		used = accept(reader, &found.list[0], finding);
	else if (found.count)
		used = refuse_both(&found, finding);
	else
		used = refuse_other_size(reader, finding) ?:
			       refuse_broken(reader, finding);
	window_drop(window, used);
	reader->tally.boards++;
	return true;
}

/* Returns false after the last finding.  A text without cells has none. */
bool reader_next(struct reader *reader, struct finding *finding)
{
	struct window *window = &reader->window;

	finding->cause[0] = '\0';
	for (;;) {
		enum row_kind kind = window_row(window, 0)->kind;

		if (kind == ROW_END)
			return !tally_close(&reader->tally, finding);
		if (kind != ROW_CELLS)
			window_drop(window, 1);
		else if (settle(reader, finding))
			break;
	}
	reader->started = true;
	window_lines(window)->spent = 0;
	return true;
}
