// SPDX-License-Identifier: GPL-2.0-only
/*
 * The boards of one text, with their goals, and its mistakes.
 *
 * Each step is a folder.  It pulls from those before it, and keeps a fixed amount:
 *
 *	text -> words -> entries -> rows -> grammar -> choice -> items
 */

#include "puzzle/parity.h"
#include "read/items/aside.h"
#include "read/items/counts.h"
#include "read/items/pairs.h"
#include "reader.h"

#define LIKE_LIST \
	"this is read as a 2x2; if it is some other list, such as of moves, take it out"
#define LIKE_HEADER \
	"this line is read as a board; take it out if it numbers the columns, or write 'Goal:' before a goal"
#define WIDTH_FIRST \
	"its size is read as width x height; if the rows come first in it, use --size"
#define HIDDEN_BOARD \
	"# makes this line a comment; if its board is to be read, take out the #"

/**
 * struct reader - one text
 * @context: what is known about its boards so far
 * @pairs: their goals
 * @has_larger: one of them is larger than 2x2
 * @has_tall: a flat one that is taller than wide has had its warning
 * @has_order: the last size in words said which side comes first
 * @small_list: the line of a 2x2 that may be no board, and is yet to be told of
 * @place_line: the line of the last board
 * @place: how many boards in a row have had that line
 * @lines: its rows
 */
struct reader {
	struct context context;
	struct pairs pairs;
	bool has_larger;
	bool has_tall;
	bool has_order;
	unsigned long small_list;
	unsigned long place_line;
	unsigned long place;
	struct lines lines;
};

static struct reader *start(struct reader *reader,
			    const struct input_hints *hints)
{
	reader->context.lines = &reader->lines;
	reader->context.option.width = hints->width;
	reader->context.option.height = hints->height;
	reader->pairs.use = hints->goals;
	reader->lines.table.cells = hints->width * hints->height;
	lines_open(&reader->lines, hints->column, hints->gap);
	return reader;
}

struct reader *reader_from_file(const char *path,
				const struct input_hints *hints)
{
	struct reader *reader = must(calloc(1, sizeof(*reader)));

	text_from_file(&reader->lines.text, path);
	if (reader->lines.text.terminal)
		complain(
			"type boards, such as 1 2 3/4 0 6/7 5 8; an empty line ends a grid, Ctrl-D ends all");
	return start(reader, hints);
}

struct reader *reader_from_string(const char *string, size_t length,
				  const struct input_hints *hints)
{
	struct reader *reader = must(calloc(1, sizeof(*reader)));

	text_from_string(&reader->lines.text, string, length);
	return start(reader, hints);
}

/* Before the first item: why the file cannot be read, or NULL. */
const char *reader_failure(const struct reader *reader)
{
	return reader->lines.text.error;
}

void reader_destroy(struct reader *reader)
{
	lines_close(&reader->lines);
	free(reader);
}

/* A stray line is not one of the boards that a count is @meant for. */
static void count_board(struct reader *reader, bool meant)
{
	reader->context.batch.boards += meant;
	reader->context.boards++;
}

/* json-c keeps no line numbers, so all the boards of an object have its first. */
static void count_place(struct reader *reader, const struct row *head)
{
	reader->place = head->entry && head->line == reader->place_line ?
				reader->place + 1 :
				1;
	reader->place_line = head->line;
}

/* Warn of a board that is passed over.  Among numbered boards, "#2" is plainly switched off. */
static void note_unread(struct reader *reader, const struct heading *heading,
			struct input_item *item)
{
	item->doubt = item->doubt ?: heading->warning;
	if (reader->lines.hidden_board && !item->doubt && !item->error[0]) {
		item->doubt = reader->context.last.skipped ? NULL :
							     HIDDEN_BOARD;
		item->doubt_line = reader->lines.hidden_board;
		reader->lines.hidden_board = 0;
	}
}

/*
 * Is the board just taken a first line that may number the columns of the next?  That is
 * "1,2,...,9" above a board with a 0, or "0,1,...,8" cut into @fields, as pandas writes it.
 * A word beside it may be the name of one more column.
 */
static bool may_be_header(struct context *context, unsigned int fields)
{
	const struct reading *reading = &context->last;
	const struct row *next;
	struct layout layout;

	if (context->boards || context->lines->table.header.count ||
	    reading->numbers <= FLAT_CELLS ||
	    (reading->gap_written &&
	     (fields < reading->numbers || reading->gap_left_out)) ||
	    roles_goal_kind(&reading->board) !=
		    (reading->gap_written ? GOAL_FIRST : GOAL_LAST) ||
	    !lines_have_come(context->lines, 0))
		return false;
	next = lines_row(context->lines, lines_skip_marks(context->lines, 0));
	if (next->count != reading->numbers || next->packed)
		return false;
	layout_flat(&layout, next, 0);
	return layout_has(layout.values, layout.count, TILESHIFT_GAP);
}

/*
 * A flat 2x2 with a name, such as "seeds = [0, 1, 2, 3]", may be no board.  Warn
 * if it stands beside larger boards, or has no 0.
 */
static void note_small_list(struct reader *reader,
			    const struct heading *heading,
			    struct input_item *item)
{
	if (item->error[0])
		return;
	if (ts_board_size(&item->board) > 4)
		reader->has_larger = true;
	else if (heading->has_name && !heading->start &&
		 reader->context.last.flat)
		reader->small_list = reader->small_list ?: item->line;
	if ((reader->has_larger || !reader->context.last.gap_written) &&
	    reader->small_list && !item->doubt) {
		item->doubt = LIKE_LIST;
		item->doubt_line = reader->small_list;
		reader->small_list = 0;
	}
}

/* Would the verdict for the flat board in @item be another if its sides were swapped? */
static bool depends_on_sides(const struct input_item *item)
{
	struct ts_board board = item->board, goal = item->goal.board;
	bool solvable;

	if (!item->has_goal)
		goal_named(GOAL_LAST, board.width, board.height, &goal);
	if (!ts_board_same_shape(&board, &goal))
		return false;
	solvable = ts_parity_solvable(&board, &goal);
	board.width = item->board.height;
	board.height = item->board.width;
	goal.width = board.width;
	goal.height = board.height;
	return solvable != ts_parity_solvable(&board, &goal);
}

/*
 * Most people who write "a 2x3 board" mean two rows, so warn of the first such flat board.  A size
 * on a line or in a column of its own is more often width first, so there
 * warn only if swapping the sides changes the verdict.
 */
static void note_tall(struct reader *reader, const struct heading *heading,
		      struct input_item *item)
{
	const struct context *context = &reader->context;
	bool is_stated = size_is_stated(heading->size);
	struct size size = is_stated ? heading->size : context->usual;

	if (is_stated)
		reader->has_order = heading->has_order;
	if (reader->has_tall || reader->has_order || item->error[0] ||
	    item->doubt || context->option.width || !context->last.flat ||
	    size.kind != SIZE_TIMES || size.width != item->board.width ||
	    item->board.width >= item->board.height)
		return;
	reader->has_tall =
		(is_stated && !heading->size_is_key && !heading->own_size) ||
		(reader->pairs.use == GOALS_OBEYED && depends_on_sides(item));
	if (reader->has_tall)
		item->doubt = WIDTH_FIRST;
}

/* Add to @heading the words beside the other rows of the board that was @found. */
static void note_lower_rows(struct lines *lines, const struct readings *found,
			    struct heading *heading)
{
	unsigned int i;

	for (i = 1; found->count && i < found->list[0].end; i++) {
		const struct heading *own = &lines_row(lines, i)->heading;

		heading->notes_goal |= own->notes_goal;
		heading->hints_goal |= own->hints_goal;
		heading->unpaired |= own->unpaired ||
				     (own->claim >= GOAL_POSSIBLE &&
				      i > found->list[0].start);

		/* The board's label may stand below its size line. */
		if (i == found->list[0].start) {
			heading->start |= own->start;
			heading->says_start |= own->says_start;
			heading->sure_start |= own->sure_start;
		}
	}
}

/* At the end of the text: returns true with what is left to report. */
static bool finish(struct reader *reader, struct input_item *item)
{
	struct lines *lines = &reader->lines;

	if (!reader->context.boards && lines->hidden_board) {
		item->line = lines->hidden_board;
		cause_say(item, HIDDEN_BOARD);
		lines->hidden_board = 0;
		return true;
	}
	return !counts_close(&reader->context, item) ||
	       pairs_finish(&reader->pairs, &reader->context, item);
}

/*
 * Returns false after the last item; a text without cells has none.  An item's
 * error is only the cause, without file or line.
 */
bool reader_next(struct reader *reader, struct input_item *item)
{
	struct context *context = &reader->context;
	struct pairs *pairs = &reader->pairs;
	struct lines *lines = &reader->lines;
	struct input_item *held = pairs->aside.error[0] ? &pairs->aside :
							  &pairs->broken;
	struct readings found;
	struct piece piece;

	item->error[0] = '\0';
	item->doubt = NULL;
	item->doubt_line = 0;
	item->has_goal = false;
	item->goal_hinted = false;
	if (held->error[0]) {
		*item = *held;
		held->error[0] = '\0';
	}
	while (!item->error[0]) {
		const struct row *head;
		unsigned long record;
		unsigned int fields;
		struct heading heading;

		if (pairs->solved.line) {
			pairs_take_solved(pairs, item);
			lines->text.spent = 0;
			count_board(reader, true);
			break;
		}
		head = lines_row(lines, 0);
		if (head->kind == ROW_END)
			return finish(reader, item);
		if (head->kind != ROW_CELLS) {
			/* A pause is in no queue: dropping nothing waits for the next row. */
			lines_drop(lines, head->kind != ROW_PAUSE);
			continue;
		}
		if (pairs_goal_leads(pairs, context)) {
			pairs_take_leading_goal(pairs, context, item);
			continue;
		}
		if (!context->boards && !pairs->goal.line &&
		    aside_take(context, NULL, item))
			break;
		record = head->record;
		fields = head->unnumbered ? 0 : head->fields;
		heading = head->heading;
		piece = take_choose(context, &found);
		note_lower_rows(lines, &found, &heading);

		/* In a goal's own file, such words above the board describe it. */
		if (pairs->use != GOALS_WANTED || heading.start)
			pairs->goal_hinted |= heading.hints_goal;
		if (counts_take(context, &piece, item))
			continue;

		count_place(reader, head);
		take_board(context, &piece, &found, item);
		lines->text.spent = 0;
		pairs_find_goal(pairs, context, record, &heading, item);
		if (!heading.start && !heading.claim && !heading.has_name &&
		    !item->has_goal && may_be_header(context, fields))
			item->doubt = LIKE_HEADER;
		if (item->error[0] && reader->place > 1)
			cause_say(item, " (board %lu from this line on)",
				  reader->place);
		note_unread(reader, &heading, item);
		note_small_list(reader, &heading, item);
		note_tall(reader, &heading, item);
		count_board(reader, piece.kind != PIECE_STRAY);
		break;
	}
	return true;
}
