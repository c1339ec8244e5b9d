// SPDX-License-Identifier: GPL-2.0-only
/* Pairs each board with the goal above or below it. */

#include "aside.h"
#include "counts.h"
#include "pairs.h"
#include "puzzle/parity.h"

#define LATE_GOAL "this goal comes too late for its board; put it first"
#define WHOSE_GOAL \
	"it may be for the board above or for those below; put it right above its board"
#define FOR_ALL "it may be for all the boards above; put it first"
#define CAPTIONS \
	"a label ends the text, so each may be for the board above it; put the labels above their boards"
#define LIKE_GOAL(name)                 \
	"this board is the goal '" name \
	"', but is judged as a puzzle; if it is the goal of the others, use --goal " name
#define NO_GOAL \
	"this board has no goal, unlike one above, and is judged for the goal 'last'"
#define NAMES_GOAL \
	"this board is judged as a puzzle; if it is the goal, write only 'Goal:' before it"
#define BOTH_UNSOLVABLE \
	"neither board can reach the goal 'last'; if this one is the goal of the first, write 'Goal:' before it"
#define UNSURE_GOAL \
	"the text near it may describe a goal, but 'last' is used; --goal settles it"
#define HINTED_GOAL \
	"the words near it seem to give a goal; write it as a board after 'Goal:', or use --goal"
#define TWO_GOALS "it has two goals that differ; take one out, or use --goal"
#define DEAD_GOAL \
	"the goal in the comment is taken as switched off, so 'last' is used"
#define UNUSED_GOAL "no board follows this goal"
#define ONLY_GOAL \
	"this is called the goal, but is judged as the puzzle, since no other board is read"
#define NO_START \
	"this is the goal, and the start is not given as a board; write the start row by row"

/*
 * Settle whether the board at row @at is a goal, if its words leave that open.
 * Two things speak for it: that it is one of the named goals, and that it is
 * paired with a board called the start.  That is the board @above, or if that is
 * NULL, the one below.
 */
static void settle_claim(struct pairs *pairs, struct context *context,
			 unsigned int at, const struct heading *above)
{
	struct lines *lines = context->lines;
	struct heading *heading = &queue_row(&lines->queue, at)->heading;
	enum goal_kind kind = GOAL_BOARD;
	bool paired = above && above->start &&
		      (!pairs->goalless || pairs->goals_follow);
	struct readings found;
	struct piece piece;
	bool alone = false;

	if (!lines_row(lines, at)->heading.claim || heading->goal)
		return;
	piece = choose_piece(context, at, &found);
	if (found.count == 1) {
		kind = roles_goal_kind(&found.list[0].board);

		/* An "END" below each board only closes it, unless that board is an unusual goal. */
		if (heading->is_end && !roles_is_unusual(kind) &&
		    lines_heading(lines, found.list[0].end)->is_end) {
			paired = false;
		} else if (!above) {
			unsigned int next = lines_skip_marks(lines,
							     found.list[0].end);
			bool sized = size_is_valid(
				readings_size_line(lines_row(lines, next)));

			paired = lines_heading(lines, next)->start ||
				 (sized &&
				  lines_heading(lines, next + 1)->start);
			alone = !context->boards &&
				lines_row(lines, next)->kind == ROW_END;
		}
	} else if (!above && lines_row(lines, at)->record) {
		/* The record's size may be yet to come, so these cells need not be a board by now. */
		paired = lines_heading(lines, piece.end)->start;
	}
	if (heading->claim == GOAL_POSSIBLE)
		heading->goal = paired || kind != GOAL_BOARD;
	else
		heading->goal = paired && (heading->claim == GOAL_PAIRED ||
					   roles_is_unusual(kind));
	heading->unpaired = heading->claim == GOAL_POSSIBLE && !heading->goal &&
			    (heading->has_words || heading->names_goal) &&
			    (!heading->start || heading->says_start);
	heading->claim = GOAL_UNCLAIMED;
	pairs->is_case_too = heading->goal && !paired && !alone;
}

/*
 * May unknown words such as "Gaol" announce a goal at row @at?  They may if the
 * words @above call the last @board the start, and the one at @at is a named goal for it.
 */
static bool may_be_goal(struct context *context, unsigned int at,
			const struct ts_board *board,
			const struct heading *above)
{
	const struct heading *heading = &lines_row(context->lines, at)->heading;
	struct readings found;

	if (!above->start || !above->sure_start || !heading->has_words ||
	    heading->start || heading->goal)
		return false;
	choose_piece(context, at, &found);
	return found.count == 1 &&
	       ts_board_same_shape(&found.list[0].board, board) &&
	       roles_is_unusual(roles_goal_kind(&found.list[0].board));
}

/* Is the goal at row @at for the boards below it in its own entry or block? */
static bool is_for_record(struct context *context, unsigned int at)
{
	const struct row *row = lines_row(context->lines, at);
	unsigned int end = at + 1;
	struct readings found;

	if (row->heading.own || !row->record)
		return row->heading.own;
	if (row->goal_name == GOAL_BOARD) {
		end = choose_piece(context, at, &found).end;
		end = found.count ? found.list[0].end : end;
	}
	end = lines_skip_marks(context->lines, end);
	return lines_row(context->lines, end)->record == row->record;
}

/* Is the next row a goal that comes last in the block @record? */
static bool goal_ends_record(struct context *context, unsigned long record)
{
	const struct row *next;
	unsigned int at;

	if (!record)
		return false;
	lines_hurry(context->lines);
	at = lines_skip_marks(context->lines, 0);
	next = lines_row(context->lines, at);
	return next->record == record && next->heading.goal &&
	       !is_for_record(context, at);
}

/*
 * If row @at is a size line above what may be a goal of that size, return the goal's row.
 * Otherwise return @at.  The board @above, unless that is NULL, must have the size too.
 */
static unsigned int skip_size(const struct context *context, unsigned int at,
			      const struct ts_board *above)
{
	struct lines *lines = context->lines;
	const struct row *row = lines_row(lines, at), *goal;
	struct size size = readings_size_line(row);
	unsigned int below, board;

	if (!size_is_valid(size) || row->inline_size || row->heading.goal ||
	    row->number == context->batch.next_number ||
	    (above && !size_allows(size, above->width, above->height, false)))
		return at;
	below = lines_skip_marks(lines, at + 1);
	goal = lines_row(lines, below);
	if (!goal->heading.goal && !goal->heading.claim)
		return at;

	/* A goal's name has no size, but the board below it has. */
	board = goal->goal_name == GOAL_BOARD ?
			below :
			lines_skip_marks(lines, below + 1);
	return take_fits(context, board, size) ? below : at;
}

/* Is the first row, which no board above has claimed, the start of a goal? */
bool pairs_goal_leads(struct pairs *pairs, struct context *context)
{
	struct lines *lines = context->lines;
	unsigned int at;

	/* A goal here would come too late, unless each record starts with a goal of its own. */
	if (context->boards && !pairs->goal.line &&
	    !(pairs->own_record && lines_row(lines, 0)->record))
		return lines_row(lines, 0)->heading.goal;
	at = skip_size(context, 0, NULL);
	settle_claim(pairs, context, at, NULL);
	if (!lines_row(lines, at)->heading.goal)
		return false;

	/* A size above a goal is for its boards too. */
	if (at) {
		context->usual = readings_size_line(lines_row(lines, 0));
		lines_drop(lines, at);
	}
	return true;
}

/* Read the goal that the first rows are into @goal. */
static void take_goal(struct pairs *pairs, struct context *context,
		      struct input_item *goal)
{
	const struct row *head = lines_row(context->lines, 0);
	struct readings found;
	struct piece piece;

	*goal = (struct input_item){ .goal.kind = head->goal_name,
				     .line = head->line };
	if (head->goal_name != GOAL_BOARD) {
		take_heading(context, head);
		return lines_drop(context->lines, 1);
	}

	piece = take_choose(context, &found);
	if (lines_row(context->lines, 1)->kind == ROW_CELLS &&
	    counts_take_top(context, &piece))
		piece = take_choose(context, &found);
	take_board(context, &piece, &found, goal);
	goal->goal.board = goal->board;
	if (!goal->error[0]) {
		goal->goal.kind = roles_goal_kind(&goal->board);
		if (pairs->is_case_too)
			pairs->solved = *goal;
	}
	pairs->is_case_too = false;
}

/* The error of a broken @goal takes the place of a board that is to be judged. */
static void report_goal(struct pairs *pairs, struct input_item *item,
			const struct input_item *goal)
{
	if (pairs->use == GOALS_OPTIONAL) {
		/* A goal for many boards is reported once. */
		if (goal == &pairs->goal && goal->line == pairs->broken.line)
			return;
		item = &pairs->broken;
	}
	item->line = goal->line;
	cause_say(item, "the goal: %s", goal->error);
}

static void give_goal(struct pairs *pairs, struct input_item *item,
		      const struct input_item *goal)
{
	if (item->error[0] || pairs->use == GOALS_IGNORED)
		return;
	if (goal->error[0]) {
		report_goal(pairs, item, goal);
		return;
	}
	item->has_goal = true;
	item->goal = goal->goal;
	if (!goal->board.width)
		goal_named(goal->goal.kind, item->board.width,
			   item->board.height, &item->goal.board);
	else if (!ts_board_same_shape(&goal->board, &item->board))
		item->goal.kind = GOAL_BOARD;
}

/* May the words beside the board just read call it the goal of the board @above, or of the @next? */
static bool may_be_called_goal(const struct heading *above,
			       const struct context *context,
			       const struct heading *heading,
			       const struct row *next)
{
	const struct heading *below = &context->lines->queue.next.heading;
	bool is_named = heading->names_goal || heading->names_outcome;

	/* The last of just two boards is often the goal of the first, so less will do. */
	bool is_second = context->boards == 1 && next->kind == ROW_END;

	if (heading->unpaired || (is_second && below->goal))
		return true;

	/* Captions stand below their boards, so "Start" may be for the first, and "Goal" for this one. */
	if (is_second && heading->start && !heading->has_colon &&
	    !above->start && (below->names_goal || below->names_outcome))
		return true;
	if (heading->start || heading->same_goal)
		return false;
	if (above->start)
		return is_named ||
		       (is_second && above->sure_start && heading->has_words);

	/* Words that stand above both, such as "Find the solution", single out neither. */
	if (is_second)
		return (heading->names_goal && !above->names_goal) ||
		       (heading->names_outcome && !above->names_outcome);
	return is_named && !context->boards && next->heading.start;
}

/* Can @board reach the @other, but not the usual goal? */
static bool reaches_only(const struct ts_board *board,
			 const struct ts_board *other)
{
	struct ts_board last;

	goal_named(GOAL_LAST, board->width, board->height, &last);
	return ts_board_same_shape(board, other) &&
	       !ts_board_equal(board, other) &&
	       ts_parity_solvable(board, other) &&
	       !ts_parity_solvable(board, &last);
}

/*
 * The board in @item has no goal, and @next is the row below it.  Give it a warning if
 * that may be wrong.  Among other boards, an unusual named goal is seldom a puzzle.  An
 * arrow, a caption or another language may say so, and no list of words holds them all.
 */
static void note_doubt(const struct pairs *pairs, const struct context *context,
		       const struct heading *heading, const struct row *next,
		       struct input_item *item)
{
	const struct input_item *before = &pairs->own_goal;
	enum goal_kind kind = roles_goal_kind(&item->board);

	/* The words below the board count only if the text ends with them. */
	const struct heading *below = &context->lines->queue.next.heading;

	if (before->line && !before->error[0] && before->goal.kind != GOAL_LAST)
		item->doubt = NO_GOAL;
	else if (roles_is_unusual(kind) && ts_board_size(&item->board) > 4 &&
		 (context->boards || next->kind == ROW_CELLS))
		item->doubt = kind == GOAL_FIRST ? LIKE_GOAL("first") :
						   LIKE_GOAL("snail");
	else if (kind != GOAL_LAST &&
		 may_be_called_goal(&pairs->above, context, heading, next))
		item->doubt = NAMES_GOAL;
	else if (heading->doubts_goal ||
		 (next->kind == ROW_END && below->doubts_goal))
		item->doubt = UNSURE_GOAL;
	else if (context->lines->has_dead_goal)
		item->doubt = DEAD_GOAL;
	else if (context->boards == 1 && next->kind == ROW_END &&
		 (!heading->has_text ||
		  (heading->has_words && !heading->start)) &&
		 !context->last.skipped && !context->batch.line &&
		 reaches_only(&item->board, &pairs->first))
		item->doubt = BOTH_UNSOLVABLE;
}

/* Does a label such as "Start: to do" open the paragraph or the record of @goal, which is not @record? */
static bool follows_unread_start(const struct lines *lines,
				 const struct row *goal, unsigned long record)
{
	return goal->heading.says_start &&
	       (goal->record != record ||
		(goal->heading.after_blank && !lines->has_assignment));
}

/* Does the text end here with "Start", as if each label were a caption below its board? */
static bool ends_with_caption(struct lines *lines)
{
	return !lines_have_come(lines, 0) && lines->ended &&
	       lines->queue.next.heading.may_be_caption;
}

/* The goal that stands above @board.  A program may have one for each of two sizes. */
static const struct input_item *leading_goal(const struct pairs *pairs,
					     const struct ts_board *board)
{
	return pairs->spare.line &&
			       ts_board_same_shape(&pairs->spare.board, board) ?
		       &pairs->spare :
		       &pairs->goal;
}

/*
 * Give the board just read its goal: that of its @record, the one above, or one
 * below.  @heading is its own.
 */
void pairs_find_goal(struct pairs *pairs, struct context *context,
		     unsigned long record, const struct heading *heading,
		     struct input_item *item)
{
	struct lines *lines = context->lines;
	struct input_item *goal = &pairs->own_goal;
	bool alone = record && record != pairs->last_record;
	const struct row *next;
	struct size usual;
	unsigned int at;
	bool labelled;

	pairs->last_record = record;
	pairs->goal_unused = false;
	if (record && record == pairs->own_record)
		return give_goal(pairs, item, &pairs->own_goal);
	if (pairs->goal.line && !goal_ends_record(context, record))
		return give_goal(pairs, item,
				 leading_goal(pairs, &item->board));

	/* Wait for a goal only where the text's layout may have one. */
	lines->patience_ms = !pairs->goalless || pairs->goals_follow ?
				     PAUSE_MS :
				     0;
	at = skip_size(context, lines_skip_marks(lines, 0),
		       item->error[0] ? NULL : &item->board);
	if (!item->error[0] && at == lines_skip_marks(lines, 0) &&
	    aside_take(context, heading, &pairs->aside))
		at = 0;
	settle_claim(pairs, context, at, heading);
	next = lines_row(lines, at);
	if (!next->heading.goal ||
	    (heading->says_start &&
	     follows_unread_start(lines, next, record)) ||
	    (next->record != record && is_for_record(context, at)) ||
	    next->heading.own) {
		if (heading->same_goal && goal->line) {
			give_goal(pairs, item, goal);
			return lines_drop(lines, 0);
		}
		pairs->goal_hinted |= lines_heading(lines, at)->hints_goal ||
				      may_be_goal(context, at, &item->board,
						  heading);
		item->goal_hinted = (pairs->goal_hinted ||
				     heading->notes_goal) &&
				    pairs->use != GOALS_IGNORED;
		if (item->goal_hinted && pairs->use != GOALS_OPTIONAL &&
		    !item->error[0])
			cause_say(item,
				  heading->two_goals ? TWO_GOALS : HINTED_GOAL);
		if (pairs->use == GOALS_OBEYED && !item->error[0])
			note_doubt(pairs, context, heading, next, item);
		pairs->above = *heading;
		if (!context->boards && !item->error[0])
			pairs->first = item->board;
		pairs->goalless |= !item->error[0];
		return lines_drop(lines, 0);
	}

	/* A flat goal has the shape of its board. */
	alone &= next->record == record;
	labelled = heading->start || next->heading.has_colon;
	lines_drop(lines, at);
	usual = context->usual;
	if (!item->error[0])
		context->usual = (struct size){ item->board.width,
						item->board.height,
						SIZE_EXACT };
	take_goal(pairs, context, goal);
	context->usual = usual;
	if (pairs->goalless && !pairs->goals_follow && !alone &&
	    goal->goal.kind != GOAL_LAST && !goal->error[0])
		cause_say(goal, FOR_ALL);
	if (!labelled && !context->last.flat && !goal->error[0] &&
	    ends_with_caption(lines))
		cause_say(goal, CAPTIONS);
	pairs->goals_follow = true;
	pairs->above = (struct heading){};
	give_goal(pairs, item, goal);
}

static bool differ_in_size(const struct input_item *a,
			   const struct input_item *b)
{
	return a->board.width && b->board.width && !a->error[0] &&
	       !b->error[0] &&
	       ts_board_size(&a->board) != ts_board_size(&b->board);
}

/* If the goal on the first row is flat, give it the size that is stated for the board below. */
static void borrow_size(struct lines *lines)
{
	struct row *goal = queue_row(&lines->queue, 0);
	const struct heading *below;

	if (goal->count <= 4 || size_is_stated(goal->heading.size))
		return;
	below = lines_heading(lines, 1);
	if (!below->loose && size_cells(below->size) == goal->count)
		heading_own_size(&goal->heading, below);
}

/* Take a goal that no board has claimed.  Leaves in @item what is wrong. */
void pairs_take_leading_goal(struct pairs *pairs, struct context *context,
			     struct input_item *item)
{
	const struct row *head = lines_row(context->lines, 0);
	bool late = context->boards && !pairs->goal.line;
	bool touches = context->boards && !head->heading.after_blank;
	struct ts_board before = pairs->own_goal.board;
	struct input_item unused = pairs->goal_unused ? pairs->goal :
							(struct input_item){};

	pairs->lacks_start |= head->heading.says_start;
	if (is_for_record(context, 0)) {
		pairs->own_record = head->record;
		return take_goal(pairs, context, &pairs->own_goal);
	}
	item->line = late ? head->line : pairs->goal.line;
	if (late && head->heading.says_start)
		cause_say(item, NO_START);
	else if (late && pairs->use != GOALS_IGNORED)
		cause_say(item, LATE_GOAL);
	borrow_size(context->lines);
	take_goal(pairs, context, late ? &pairs->own_goal : &pairs->goal);
	pairs->spare.line = 0;
	if (differ_in_size(&unused, &pairs->goal))
		pairs->spare = unused;
	else if (unused.line && pairs->use != GOALS_IGNORED)
		cause_say(item, UNUSED_GOAL);
	pairs->goal_unused = !late;
	if (!late && touches && !pairs->goal.error[0] &&
	    lines_row(context->lines, lines_skip_marks(context->lines, 0))
		    ->heading.after_blank)
		cause_say(&pairs->goal, WHOSE_GOAL);

	/* The same goal twice says nothing new. */
	if (late && before.width &&
	    ts_board_equal(&before, &pairs->own_goal.board))
		item->error[0] = '\0';
}

/* In "Easy: ... Solved: ... Hard: ..." the goal is one of the cases. */
void pairs_take_solved(struct pairs *pairs, struct input_item *item)
{
	item->line = pairs->solved.line;
	item->board = pairs->solved.board;
	give_goal(pairs, item, &pairs->solved);
	pairs->solved.line = 0;
	pairs->goal_unused = false;
}

/* A goal alone is what the text has to give, unless it has a start that is not read. */
static void take_only_goal(const struct pairs *pairs,
			   const struct heading *below, struct input_item *item)
{
	*item = pairs->goal;
	if (item->error[0] || pairs->use == GOALS_WANTED)
		return;
	if (pairs->lacks_start || below->says_start)
		cause_say(item, NO_START);
	else if (pairs->use != GOALS_OPTIONAL)
		item->doubt = ONLY_GOAL;
}

/* At the end of the text: returns true with a goal that no board has had. */
bool pairs_finish(struct pairs *pairs, const struct context *context,
		  struct input_item *item)
{
	bool unused = pairs->goal_unused;

	if (unused && pairs->spare.line && pairs->use != GOALS_IGNORED) {
		item->line = pairs->spare.line;
		pairs->spare.line = 0;
		cause_say(item, UNUSED_GOAL);
		return true;
	}
	pairs->goal_unused = false;
	if (unused && !context->boards &&
	    (pairs->goal.board.width || pairs->goal.error[0])) {
		take_only_goal(pairs, &context->lines->queue.next.heading,
			       item);
		return true;
	}
	item->line = pairs->goal.line;
	if (unused && context->boards && pairs->use != GOALS_IGNORED)
		cause_say(item, UNUSED_GOAL);
	return item->error[0];
}
