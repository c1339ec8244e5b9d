// SPDX-License-Identifier: GPL-2.0-only
/*
 * Step 7: the cheapest way to cut the next rows into pieces says what the first is.
 *
 * The rows "1 2 3" and "4 5 0" are a board, but not if "6 7 7" comes next: one
 * 3x3 with a slip is likelier than a 3x2 and a stray line.  This is a search for
 * a shortest path.  All paths go down the rows together, and where two meet the
 * dearer one is dropped, until those that are left start with the same piece.
 */

#include <limits.h>

#include "choose.h"
#include "path.h"
#include "spacing.h"

/*
 * The paths are followed this many rows past the last piece that may be first, or whole
 * board.  A path that is one row off may go through many boards before it needs a slip.
 */
#define HORIZON 8
#define FAR_HORIZON 128

#define MAX_PATHS 20

struct paths {
	unsigned int count;
	struct path list[MAX_PATHS];
};

static bool starts_with_board(const struct path *path)
{
	return path->first.kind == PIECE_BOARD;
}

static bool start_alike(const struct path *a, const struct path *b)
{
	return a->first.kind == b->first.kind &&
	       a->first.start == b->first.start &&
	       a->first.end == b->first.end &&
	       a->first.reading == b->first.reading;
}

static bool is_better(const struct path *a, const struct path *b)
{
	return a->has_slip == b->has_slip ? a->cost < b->cost : b->has_slip;
}

/* Are @a and @b too close to call, although they would give different boards? */
static bool are_tied(const struct path *a, const struct path *b)
{
	unsigned int apart = max(a->cost, b->cost) - min(a->cost, b->cost);

	if (a->has_slip != b->has_slip || start_alike(a, b))
		return false;
	if (starts_with_board(a) && starts_with_board(b))
		return apart < COST_ODD + (!a->has_slip && a->at == b->at);
	return (starts_with_board(a) || starts_with_board(b)) &&
	       a->first.kind != PIECE_COUNT && b->first.kind != PIECE_COUNT &&
	       apart < COST_TIE;
}

/* Has @other got as far as @path, for so much less that @path cannot catch up? */
static bool outruns(const struct path *other, const struct path *path)
{
	/* Dropping the wrong one matters most if it loses a whole board. */
	unsigned int lead = starts_with_board(path) &&
					    !start_alike(other, path) ?
				    2 * COST_SLIP :
				    COST_CHANGE;

	/* A later count has yet to be checked, so it may look cheaper than it is. */
	return path->has_slip && other->at >= path->at &&
	       other->batch.line <= path->batch.line &&
	       other->cost + lead < path->cost;
}

static void add_path(struct paths *paths, const struct path *path)
{
	struct path *worst = paths->list, *other;

	for (other = paths->list; other < paths->list + paths->count; other++) {
		if (outruns(other, path))
			return;
		if (paths_meet(other, path) && !are_tied(other, path))
			break;
		if (is_better(worst, other))
			worst = other;
	}
	if (other == paths->list + MAX_PATHS)
		other = worst;
	if (other == paths->list + paths->count)
		paths->list[paths->count++] = *path;
	else if (is_better(path, other))
		*other = *path;
}

/* Extend each path that has got to row @at with each piece that starts there. */
static void step(const struct context *context, unsigned int at,
		 const struct readings *found, struct paths *paths)
{
	struct path here[MAX_PATHS], path;
	unsigned int count = 0, i, j;
	struct pieces pieces;

	for (i = paths->count; i--;) {
		if (paths->list[i].at != at)
			continue;
		here[count++] = paths->list[i];
		paths->list[i] = paths->list[--paths->count];
	}
	pieces_find(context, at, found, &pieces);
	for (j = 0; j < pieces.count; j++) {
		for (i = 0; i < count; i++) {
			path = here[i];
			if (!path.first.end)
				path.first = pieces.list[j];
			if (path_extend(&path, context->lines, &pieces.list[j]))
				add_path(paths, &path);
		}
	}
}

static void drop_outrun(struct paths *paths)
{
	unsigned int i, j;

	for (i = paths->count; i--;) {
		for (j = 0; j < paths->count &&
			    !outruns(&paths->list[j], &paths->list[i]);
		     j++)
			;
		if (j < paths->count)
			paths->list[i] = paths->list[--paths->count];
	}
}

/* How many cells of @row hold a tile that @reading lacks? */
static unsigned int new_tiles(const struct row *row,
			      const struct reading *reading)
{
	unsigned int cells = ts_board_size(&reading->board), fresh = 0, i;

	for (i = 0; i < row->count; i++) {
		unsigned int tile = row->cells[i].value;

		fresh += tile ? tile >= cells + !reading->gap_written :
				!reading->gap_written;
	}
	return fresh;
}

/*
 * Does the last and largest of the readings @found at row @at need no search?  Most do
 * not: more rows of it would hold tiles that it lacks, and start no board of their own.
 */
static bool is_plain_board(const struct context *context, unsigned int at,
			   const struct readings *found)
{
	const struct reading *reading = &found->list[found->count - 1];
	struct lines *lines = context->lines;
	const struct row *last, *next;
	struct readings below;
	unsigned int end;
	bool as_before;

	as_before = ts_board_same_shape(&reading->board,
					&context->last.board) &&
		    reading->end - reading->start ==
			    context->last.end - context->last.start;
	if ((reading->spaced && !as_before) ||
	    batch_goes_on(&context->batch, lines_row(lines, at)))
		return false;

	/* Its top rows may be a board too, but then it must be like the last. */
	if (found->count > 1 &&
	    (!as_before || reading[-1].end >= reading->end ||
	     spacing_of(lines, reading->start, reading->end).cost))
		return false;

	/* A board that its line or its brackets close waits for nothing. */
	last = lines_row(lines, reading->end - 1);
	if ((last->group || last->entry || last->count > TILESHIFT_MAX_SIDE ||
	     (reading->flat && reading->sized)) &&
	    !lines_have_come(lines, reading->end))
		return true;
	end = lines_skip_marks(lines, reading->end);
	next = lines_row(lines, end);
	if (next->kind != ROW_CELLS)
		return true;
	if (last->count <= FLAT_CELLS && row_repeats(next, last))
		return false;
	if (found->count == 1 &&
	    (as_before || ts_board_size(&reading->board) > 4) &&
	    (3 * new_tiles(next, reading) < next->count ||
	     (next->number == context->batch.next_number && next->number)))
		return true;
	if (reading->flat && reading->board.width == 2 && !context->boards)
		return false;
	readings_find(context, end, &below);
	return below.count && !below.list[below.count - 1].spaced;
}

/*
 * Wait for the rows of the board at @at, but only briefly for any below it, since the
 * sender may be waiting for its answer.  With no size stated, a square is due.
 */
static void await_board(const struct context *context, unsigned int at)
{
	struct lines *lines = context->lines;
	const struct row *head = lines_row(lines, at), *row;
	struct size sizes[] = { context->option, context->batch.size,
				head->heading.size, readings_size_line(head) };
	unsigned int due, i;

	if (batch_may_start(head) && head->number < 0)
		sizes[1] = batch_after(&context->batch, head).size;
	if (batch_may_start(head) || row_is_size(head))
		at = lines_skip_marks(lines, at + 1);
	row = lines_row(lines, at);
	due = row->count < FLAT_CELLS ? row->count : 1;
	for (i = 0; i < ARRAY_SIZE(sizes); i++)
		if (size_is_valid(sizes[i]) && sizes[i].width == row->count)
			due = sizes[i].height;
	if (row->group || row->entry || head->inline_size)
		due = 1;
	for (; due && lines_row(lines, at)->kind == ROW_CELLS; due--)
		if (lines_row(lines, at++)->count > row->count + 1)
			break;
	lines_hurry(lines);
}

/* Follow the paths from row @at, until they agree on their first piece. */
static void search(const struct context *context, unsigned int at,
		   const struct readings *found, struct paths *paths)
{
	unsigned int horizon = 0, i;
	struct readings ahead;

	paths->count = 1;
	paths->list[0] = path_start(context, at);
	step(context, at, found, paths);
	for (i = 0; i < paths->count; i++)
		horizon = max(horizon, paths->list[i].at + HORIZON);
	for (;;) {
		unsigned int next = UINT_MAX;
		bool agreed = true;

		drop_outrun(paths);
		for (i = 0; i < paths->count; i++) {
			const struct path *path = &paths->list[i];

			next = min(next, path->at);
			agreed &= start_alike(path, paths->list);
		}
		if (agreed || next > horizon ||
		    lines_row(context->lines, next)->kind != ROW_CELLS)
			return;

		readings_find(context, next, &ahead);
		if (ahead.count && next < FAR_HORIZON)
			horizon = max(horizon, ahead.list[ahead.count - 1].end +
						       HORIZON);
		step(context, next, &ahead, paths);
	}
}

/* Keep the readings whose bit is in @wanted. */
static void keep_readings(struct readings *found, u64 wanted)
{
	unsigned int kept = 0, i;

	for (i = 0; i < found->count; i++)
		if (wanted >> i & 1)
			found->list[kept++] = found->list[i];
	found->count = kept;
}

/* If a line has two readings, the line before may show which numbers are cells. */
static void keep_like_last(const struct reading *last, struct readings *found)
{
	unsigned int i;

	if (found->count != 2 ||
	    found->list[0].numbers == found->list[1].numbers)
		return;
	for (i = 0; i < found->count; i++)
		if (found->list[i].gap_shown && last->flat &&
		    found->list[i].numbers == last->numbers &&
		    ts_board_same_shape(&found->list[i].board, &last->board))
			keep_readings(found, BIT(i));
}

/*
 * Return the piece that starts at row @at.  If it is a whole board, @found gets its
 * reading, and any that are as likely.  Otherwise @found gets none.
 */
struct piece choose_piece(const struct context *context, unsigned int at,
			  struct readings *found)
{
	const struct row *head = lines_row(context->lines, at);
	const struct path *best, *path;
	struct paths paths;
	struct piece piece;
	bool broken = false;
	u64 wanted = 0;

	readings_find(context, at, found);
	if (found->count && is_plain_board(context, at, found)) {
		keep_readings(found, 1ULL << (found->count - 1));
		return (struct piece){ .kind = PIECE_BOARD };
	}
	if (!found->count && batch_goes_on(&context->batch, head))
		return (struct piece){ PIECE_COUNT, at, .end = at + 1 };

	await_board(context, at);
	search(context, at, found, &paths);
	best = paths.list;
	for (path = paths.list; path < paths.list + paths.count; path++)
		if (is_better(path, best))
			best = path;

	/* A board that is as likely to be broken is refused with all its rows. */
	piece = best->first;
	for (path = paths.list; path < paths.list + paths.count; path++) {
		if (path != best && !are_tied(path, best))
			continue;
		piece.end = max(piece.end, path->first.end);
		if (starts_with_board(path))
			wanted |= 1ULL << path->first.reading;
		else
			broken = true;
	}
	if (wanted && broken)
		piece.kind = PIECE_BROKEN;
	keep_readings(found, piece.kind == PIECE_BOARD ? wanted : 0);
	keep_like_last(&context->last, found);
	return piece;
}
