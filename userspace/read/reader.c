// SPDX-License-Identifier: GPL-2.0-only
/*
 * Step 8: the boards of one text, with their goals, and its mistakes.
 *
 * Each step pulls from the one before it and keeps a fixed amount:
 *
 *	text -> token -> objects, table -> lines -> row -> readings -> choose
 *
 * One reading left is a board, and two are refused.  With none, the first row
 * may count or number the boards; otherwise cause.c says what is wrong.
 */

#include "cause.h"
#include "reader.h"

#define LATE_GOAL "this goal comes too late for its board; put it first"
#define LATE_SIZE "the size below comes too late for this board; put it first"
#define OTHER_SIZE \
	"this can be %ux%u, or have the sides %u and %u that stand near it; --size settles it"
#define CUT_SHORT \
	"this has no gap, and fewer cells than the board before; write its gap as 0, or state its size"
#define NUMBER_AS_TILE \
	"the first number can be a tile, or a list number as in the line before; then a tile is missing"
#define WHOSE_GOAL \
	"it may be for the board above or for those below; put it right above its board"
#define UNUSED_GOAL "no board follows this goal"

/* A number above boards that is not their side; zeros if there is none. */
struct tally {
	unsigned long line;
	unsigned long number;
	unsigned long boards; /* since then, broken ones included */
};

/**
 * struct reader - one text
 * @context: what is known about its boards so far
 * @tally: the count that they have to meet
 * @squares: a flat board came with no numbers that could be its size
 * @doubts: such numbers, once they have made one ambiguous
 * @goal_hinted: some words have seemed to describe a goal
 * @ignores_goals: --goal was given
 * @goalless: a good board has been passed on without a goal
 * @goals_follow: each goal stands below its board
 * @goal: the last goal that stood above boards; its @line is zero if none did
 * @goal_unused: no board has followed that one yet
 * @own_goal: the last goal that was for one board, as that of @own_entry is
 * @own_entry: the last entry that had a goal
 * @solved: a goal that is a board to pass on too; its @line is zero if none is
 * @lines: its rows
 */
struct reader {
	struct context context;
	struct tally tally;
	bool squares;
	u64 doubts;
	bool goal_hinted;
	bool ignores_goals;
	bool goalless;
	bool goals_follow;
	struct input_item goal;
	bool goal_unused;
	struct input_item own_goal;
	unsigned long own_entry;
	struct input_item solved;
	struct lines lines;
};

static struct reader *start(struct reader *reader,
			    const struct input_hints *hints)
{
	reader->context.lines = &reader->lines;
	reader->context.option.width = hints->width;
	reader->context.option.height = hints->height;
	reader->ignores_goals = hints->goal_given;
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

/* A flat board is a square only if no numbers beside it may be another size. */
static void check_square(struct reader *reader, const struct reading *reading,
			 struct input_item *item)
{
	struct lines *lines = &reader->lines;
	const struct row *row = lines_row(lines, reading->start);
	unsigned int side = reading->board.width, cells = side * side, i;
	const struct size *late = &lines->queue.next.heading.size;
	u64 near = reader->doubts;

	lines_hurry(lines);
	if (lines_row(lines, lines_skip_marks(lines, reading->end))->kind ==
		    ROW_END &&
	    late->width * late->height == cells && late->width != side)
		return cause_say(item, LATE_SIZE);

	/* So many numbers are those of columns, as in "tile_1,tile_2,...". */
	if (__builtin_popcountll(row->heading.unnamed) <= FLAT_CELLS)
		near |= row->heading.unnamed;
	for (i = 0; i < reading->skipped && reading->skipped > 1; i++)
		near |= 1ULL << min(row->cells[i].value, 63);
	for (i = side + 1; i <= TILESHIFT_MAX_SIDE && !reader->squares; i++) {
		if (cells % i || !ts_side_valid(cells / i) ||
		    !(near & BIT(i)) || !(near & BIT(cells / i)))
			continue;
		reader->doubts = near;
		return cause_say(item, OTHER_SIZE, side, side, cells / i, i);
	}
	reader->squares |= !(near & BIT(side));
}

/* Refuse the one reading that is left if the text around it is against it. */
static void check_words(struct reader *reader, const struct reading *reading,
			struct input_item *item)
{
	const struct context *context = &reader->context;
	const struct reading *last = &context->last;
	unsigned int width = reading->board.width;

	if (reading->flat && last->skipped == 1 &&
	    reading->numbers + 1 == last->numbers && !reading->skipped &&
	    reading->board.cells[0] == context->next_number &&
	    context->next_number <= context->boards + 1)
		return cause_say(item, NUMBER_AS_TILE);
	if (reading->sized)
		return;

	/* The top rows of a nearly solved board can pass for a whole one. */
	if (!reading->gap_written && last->gap_written &&
	    !(reading->gap_shown && reading_is_square(reading)) &&
	    ts_board_size(&reading->board) < ts_board_size(&last->board))
		return cause_say(item, CUT_SHORT);

	/* Two cells wide, a batch's "Board 5" would look like "hole 5". */
	if ((!reading->gap_written ||
	     !(reading->flat || lines_row(context->lines, 0)->group)) &&
	    (width > 2 ||
	     !ts_board_same_shape(&reading->board, &last->board)) &&
	    cause_in_words(context->lines, item, reading->end, width))
		return;
	if (reading->flat && width % 2 == 0)
		check_square(reader, reading, item);
}

/* Turn the readings @found into an item, and use up its rows. */
static void take_board(struct reader *reader, const struct readings *found,
		       struct input_item *item)
{
	const struct reading *first = &found->list[0];
	struct context *context = &reader->context;
	const struct row *head = lines_row(&reader->lines, 0);
	bool numbered = context->last.skipped;
	unsigned int used;

	item->line = head->line;
	if (found->count && first->start && !head->inline_size &&
	    head->number < 0)
		context->usual = readings_size_line(head);
	if (!found->count) {
		used = cause_find(context, item);
	} else if (found->count > 1) {
		const struct reading *last = &found->list[found->count - 1];

		if (first->skipped != last->skipped)
			cause_say(item,
				  "the first number can be a cell or a list number; --column settles it");
		else if (ts_board_same_shape(&first->board, &last->board))
			cause_say(item,
				  "this line can be a row or a size; an empty line after the board settles it");
		else
			cause_say(item,
				  "this can be %ux%u or %ux%u; --size settles it",
				  first->board.width, first->board.height,
				  last->board.width, last->board.height);
		used = max(first->end, last->end);
	} else {
		used = first->end;
		item->board = first->board;
		check_words(reader, first, item);
		if (!item->error[0])
			context->last = *first;
	}
	if (head->count && !numbered)
		context->next_number = head->cells[0].value;
	context->next_number++;
	lines_drop(&reader->lines, used);
}

/* Find the readings of the first rows, under the size that their heading gives. */
static void choose(struct reader *reader, struct readings *found)
{
	struct context *context = &reader->context;
	const struct row *head = lines_row(&reader->lines, 0);

	if (size_is_stated(head->heading.size) && !head->entry)
		context->usual = head->heading.size;

	/* Nobody types rows this wide without saying so first. */
	if (reader->lines.text.terminal && head->count >= FLAT_CELLS &&
	    head->count != context->option.width)
		lines_hurry(&reader->lines);
	readings_choose(context, 0, found);
}

/* Read the goal that the first rows are into @goal. */
static void take_goal(struct reader *reader, struct input_item *goal)
{
	const struct row *head = lines_row(&reader->lines, 0);
	struct readings found;
	struct ts_board named;
	enum goal_kind kind;

	*goal = (struct input_item){ .goal.kind = head->goal_name,
				     .line = head->line };
	if (head->goal_name != GOAL_BOARD)
		return lines_drop(&reader->lines, 1);

	choose(reader, &found);
	take_board(reader, &found, goal);
	goal->goal.board = goal->board;
	for (kind = GOAL_BOARD; !goal->error[0] && kind--;) {
		goal_named(kind, goal->board.width, goal->board.height, &named);
		if (ts_board_equal(&named, &goal->board))
			goal->goal.kind = kind;
	}
}

/* A board whose goal is broken cannot be judged. */
static void give_goal(const struct reader *reader, struct input_item *item,
		      const struct input_item *goal)
{
	if (item->error[0] || reader->ignores_goals)
		return;
	item->has_goal = true;
	item->goal = goal->goal;
	if (goal->error[0]) {
		item->line = goal->line;
		cause_say(item, "the goal: %s", goal->error);
	} else if (!goal->board.width) {
		goal_named(goal->goal.kind, item->board.width,
			   item->board.height, &item->goal.board);
	} else if (!ts_board_same_shape(&goal->board, &item->board)) {
		item->goal.kind = GOAL_BOARD;
	}
}

/* Give the board just read its goal: its entry's, the one above, or one below. */
static void find_goal(struct reader *reader, unsigned long entry, bool start,
		      struct input_item *item)
{
	struct lines *lines = &reader->lines;
	struct input_item *goal = &reader->own_goal;
	const struct row *next;
	unsigned int at;
	bool solved;

	reader->goal_unused = false;
	if (entry && entry == reader->own_entry)
		return give_goal(reader, item, &reader->own_goal);
	if (reader->goal.line)
		return give_goal(reader, item, &reader->goal);

	/* Wait for a goal only where the text's layout may have one. */
	lines->patience_ms = !reader->goalless || reader->goals_follow ?
				     PAUSE_MS :
				     0;
	at = lines_skip_marks(lines, 0);
	next = lines_row(lines, at);
	if (!next->heading.goal || next->heading.own) {
		reader->goal_hinted |= lines_heading(lines, at)->hints_goal;
		if (reader->goal_hinted && !reader->ignores_goals &&
		    !item->error[0])
			cause_say(item,
				  "the words near it seem to give a goal; put that on a line after 'Goal:', or use --goal");
		reader->goalless |= !item->error[0];
		return lines_drop(lines, 0);
	}

	solved = next->heading.solved && !start;
	lines_drop(lines, at);
	take_goal(reader, goal);
	if (solved && goal->board.width)
		reader->solved = *goal;
	if (reader->goalless && !reader->goals_follow &&
	    goal->goal.kind != GOAL_LAST && !goal->error[0])
		cause_say(goal,
			  "it may be for all the boards above; put it first, or use --goal");
	reader->goals_follow = true;
	give_goal(reader, item, goal);
}

/* Returns false, with the cause in @item, if the count was wrong. */
static bool close_tally(struct reader *reader, struct input_item *item)
{
	struct tally tally = reader->tally;
	bool numbering = reader->context.next_heading;

	reader->tally = (struct tally){};
	reader->context.next_heading = 0;
	reader->context.stated = (struct size){};
	if (!tally.line || tally.boards == tally.number ||
	    (numbering && tally.boards == 1))
		return true;
	item->line = tally.line;
	cause_say(item,
		  "%lu is neither the next board's side nor the number of boards, which is %lu",
		  tally.number, tally.boards);
	return false;
}

/* Is @row the next number of a list, 1, 2, 3... above one board each? */
static bool numbering_goes_on(const struct reader *reader,
			      const struct readings *found,
			      const struct row *row)
{
	/* A broken board's last cell may have been taken for this number. */
	if (row->number + 1 == reader->context.next_heading)
		return !found->count && reader->context.boards;
	return reader->tally.boards && heads_next_board(&reader->context, row);
}

/* Does a whole board start at row @at, with more cells after it? */
static bool starts_batch(struct reader *reader, unsigned int at)
{
	const struct reading *first;
	struct readings found;
	unsigned int end;
	bool closed;

	readings_choose(&reader->context, at, &found);
	if (!found.count)
		return false;
	first = &found.list[found.count - 1];
	closed = reading_is_square(first) ||
		 lines_row(&reader->lines, first->start)->group;
	end = first->end;
	if (first->flat && !first->gap_shown && !first->sized &&
	    lines_row(&reader->lines, lines_skip_marks(&reader->lines, end) - 1)
			    ->kind != ROW_BREAK)
		return false;
	lines_hurry(&reader->lines);
	at = lines_skip_marks(&reader->lines, end);
	readings_find(&reader->context, at, &found);
	if (found.count || !closed ||
	    lines_row(&reader->lines, at)->kind != ROW_CELLS)
		return found.count;

	/* Above broken rows, its last row may be the first of the next board. */
	readings_find(&reader->context, end - 1, &found);
	return !found.count || found.list[found.count - 1].end <= end;
}

/* Is the first row a number that counts boards, or numbers one? */
static bool is_count(struct reader *reader, const struct readings *found)
{
	struct lines *lines = &reader->lines;
	const struct row *head = lines_row(lines, 0), *row;
	unsigned int body;

	if (head->number < 0 || head->number == HUGE_NUMBER || head->group ||
	    head->entry || head->table || head->fault[0])
		return false;
	if (numbering_goes_on(reader, found, head))
		return true;

	/* At the top of a batch, 1023 is a count rather than a packed 2x2. */
	if (found->count && (reader->context.boards || reader->tally.line ||
			     found->list[0].end > 1))
		return false;

	body = lines_skip_marks(lines, 1);
	row = lines_row(lines, body);
	if (head->packed &&
	    (row->packed || row->board_first || row->kind != ROW_CELLS))
		return row->count >= FLAT_CELLS &&
		       (head->count < 4 || (!reader->context.boards &&
					    !found->count && head->count < 7));
	if (head->packed && head->count > 2 && row->count + 1 == head->count)
		return starts_batch(reader, body);
	return !size_line_announces(lines, body) || starts_batch(reader, body);
}

/* Is the first row a contest's "3 3 2": width, height and number of boards? */
static bool is_contest_line(struct reader *reader, struct size *size)
{
	const struct row *head = lines_row(&reader->lines, 0);
	struct context context = reader->context;
	struct readings found;
	unsigned int body;

	if (head->count != 3 || head->group || head->packed || head->fault[0])
		return false;
	*size = (struct size){ head->cells[0].value, head->cells[1].value,
			       SIZE_TIMES };
	if (!size_is_valid(*size) || !head->cells[2].value ||
	    (reader->context.boards && !context.stated.width))
		return false;

	/* "4 4 2" is no row of the four cells below, even if they are broken. */
	body = lines_skip_marks(&reader->lines, 1);
	if (size->width == size->height && size->width > 3 &&
	    lines_row(&reader->lines, body)->count == size->width)
		return true;
	context.stated = *size;
	readings_choose(&context, body, &found);
	return found.count;
}

/* Is the first row "0 0" or "0 0 0", which closes a contest's input? */
static bool is_closing(const struct reader *reader, const struct row *head)
{
	return reader->context.boards &&
	       (head->count == 2 || head->count == 3) && !head->group &&
	       !head->packed && !head->cells[0].value &&
	       !head->cells[1].value && !head->cells[head->count - 1].value;
}

/* Is the first row "A,B,C", or "0,1,2" above a grid of that width and no more? */
static bool names_columns(struct reader *reader)
{
	const struct row *head = lines_row(&reader->lines, 0);
	struct readings found;
	unsigned int i;

	if (head->lettered && !head->fault[0] && !head->entry)
		return true;
	for (i = 0; i < head->count; i++)
		if (head->cells[i].value != i ||
		    head->cells[i].place[PLACE_FIELD] < i)
			return false;
	if (reader->context.boards || head->group ||
	    !ts_side_valid(head->count))
		return false;
	readings_find(&reader->context, 1, &found);
	for (i = 0; i < found.count; i++)
		if (found.list[i].start == 1 && !found.list[i].flat &&
		    found.list[i].board.width == head->count &&
		    lines_row(&reader->lines, found.list[i].end)->kind !=
			    ROW_CELLS)
			return true;
	return false;
}

/*
 * Use up the first row if it is a count or the like.  A count that it shows to
 * have been wrong is left in @item.
 */
static bool take_preamble(struct reader *reader, const struct readings *found,
			  struct input_item *item)
{
	const struct row *head = lines_row(&reader->lines, 0);
	bool goes_on = numbering_goes_on(reader, found, head);
	struct size size;

	if (is_count(reader, found)) {
		if (!goes_on || reader->tally.boards > 1)
			close_tally(reader, item);
		reader->tally = (struct tally){ head->line, head->number, 0 };
		if (head->number <= 1 || goes_on)
			reader->context.next_heading = head->number + 1;
	} else if (found->count) {
		return false;
	} else if (is_closing(reader, head)) {
		close_tally(reader, item);
	} else if (is_contest_line(reader, &size)) {
		close_tally(reader, item);
		reader->tally = (struct tally){ head->line,
						head->cells[2].value, 0 };
		reader->context.stated = size;
	} else if (!names_columns(reader)) {
		return false;
	}
	lines_drop(&reader->lines, 1);
	return true;
}

/* Take a goal that no board has claimed.  Leaves in @item what is wrong. */
static void take_leading_goal(struct reader *reader, struct input_item *item)
{
	const struct row *head = lines_row(&reader->lines, 0);
	bool late = reader->context.boards && !reader->goal.line;
	bool touches = reader->context.boards && !head->heading.after_blank;
	struct ts_board before = reader->own_goal.board;
	bool solved = head->heading.solved;
	const struct heading *next;

	if (head->heading.own) {
		reader->own_entry = head->entry;
		return take_goal(reader, &reader->own_goal);
	}
	item->line = late ? head->line : reader->goal.line;
	if (!reader->ignores_goals && (late || reader->goal_unused))
		cause_say(item, "%s", late ? LATE_GOAL : UNUSED_GOAL);
	take_goal(reader, late ? &reader->own_goal : &reader->goal);
	reader->goal_unused = !late;
	if (!late && (touches || solved)) {
		next = lines_heading(&reader->lines, 0);
		if (touches && next->after_blank && !reader->goal.error[0])
			cause_say(&reader->goal, WHOSE_GOAL);
		else if (solved && !next->start && reader->goal.board.width &&
			 (reader->context.boards ||
			  next != &reader->lines.queue.next.heading))
			reader->solved = reader->goal;
	}

	/* The same goal twice says nothing new. */
	if (late && before.width &&
	    ts_board_equal(&before, &reader->own_goal.board))
		item->error[0] = '\0';
}

/* In "Easy: ... Solved: ... Hard: ..." the goal is one of the cases. */
static bool take_solved(struct reader *reader, struct input_item *item)
{
	item->line = reader->solved.line;
	item->board = reader->solved.board;
	give_goal(reader, item, &reader->solved);
	reader->solved.line = 0;
	reader->goal_unused = false;
	reader->tally.boards++;
	reader->context.boards++;
	return true;
}

/* Report what is still open at the end of the text, one thing at a time. */
static bool finish(struct reader *reader, struct input_item *item)
{
	bool unused = reader->goal_unused;

	if (!close_tally(reader, item))
		return true;

	/* A goal alone is what the text has to give, as for --goal FILE. */
	reader->goal_unused = false;
	if (unused && !reader->context.boards &&
	    (reader->goal.board.width || reader->goal.error[0])) {
		*item = reader->goal;
		return true;
	}
	item->line = reader->goal.line;
	if (unused && reader->context.boards && !reader->ignores_goals)
		cause_say(item, UNUSED_GOAL);
	return item->error[0];
}

/*
 * Returns false after the last item; a text without cells has none.  An item's
 * error is only the cause, without file or line.
 */
bool reader_next(struct reader *reader, struct input_item *item)
{
	struct lines *lines = &reader->lines;
	struct readings found;

	item->error[0] = '\0';
	item->has_goal = false;
	while (!item->error[0]) {
		const struct row *head;
		unsigned long entry;
		bool start;

		if (reader->solved.line)
			return take_solved(reader, item);
		head = lines_row(lines, 0);
		entry = head->entry;
		start = head->heading.start;
		if (head->kind == ROW_END)
			return finish(reader, item);
		if (head->kind != ROW_CELLS) {
			lines_drop(lines, 1);
			continue;
		}
		if (head->heading.goal) {
			take_leading_goal(reader, item);
			continue;
		}
		reader->goal_hinted |= head->heading.hints_goal;
		choose(reader, &found);
		if (take_preamble(reader, &found, item))
			continue;

		take_board(reader, &found, item);
		lines->text.spent = 0;
		find_goal(reader, entry, start, item);
		reader->tally.boards++;
		reader->context.boards++;
		break;
	}
	return true;
}
