// SPDX-License-Identifier: GPL-2.0-only
/*
 * One reading left is a board, and two are refused.  With none, cause.c
 * says what is wrong.
 */

#include "gap.h"
#include "late_size.h"
#include "take.h"

#define LATE_SIZE "the size below comes too late for this board; put it first"
#define REORDERED \
	"the text around these cells puts them in another order; write the board row by row"
#define IN_COLUMNS \
	"words further up say that cells are in columns; write each board row by row, and take those words out"
#define OTHER_GAP \
	"the text calls %u the gap, but there is a 0 too; number the tiles from 1, and write the gap as 0"
#define OTHER_SIZE \
	"this can be %ux%u, or have the sides %u and %u that stand near it; --size settles it"
#define CUT_SHORT \
	"this has no gap, and fewer cells than the board beside it; write its gap as 0, or state its size"
#define CUT_LINE \
	"this can be 8x2, or a 4x4 whose line is broken; join its two rows, or state its size"
#define TILE_AS_NUMBER \
	"the first number can be a list number, or a tile as in the board before; then a tile is missing"
#define NUMBER_AS_TILE \
	"the first number can be a tile, or a list number as in the lines around; then a tile is missing"

/* A flat board is a square only if no numbers beside it may be another size. */
static void check_square(struct context *context, const struct reading *reading,
			 struct input_item *item)
{
	struct lines *lines = context->lines;
	const struct row *row = lines_row(lines, reading->start);
	unsigned int side = reading->board.width, cells = side * side, i;
	const struct size *late = &lines->queue.next.heading.size;
	u64 near = context->doubts;

	lines_hurry(lines);
	if (reading_next_row(lines, reading)->kind == ROW_END &&
	    size_cells(*late) == cells && late->width != side)
		return cause_say(item, LATE_SIZE);

	/* So many numbers are those of columns, as in "tile_1,tile_2,...". */
	if (__builtin_popcountll(row->heading.unnamed) <= FLAT_CELLS)
		near |= row->heading.unnamed;
	for (i = 0; i < reading->skipped && reading->skipped > 1; i++)
		near |= 1ULL << min(row->cells[i].value, 63);
	for (i = side + 1; i <= TILESHIFT_MAX_SIDE && !context->squares; i++) {
		if (cells % i || !ts_side_valid(cells / i) ||
		    !(near & BIT(i)) || !(near & BIT(cells / i)))
			continue;
		context->doubts = near;
		return cause_say(item, OTHER_SIZE, side, side, cells / i, i);
	}
	context->squares |= !(near & BIT(side));
}

/* Is the first cell of the flat @reading rather its number, as in the lines around? */
static bool starts_with_number(const struct context *context,
			       const struct reading *reading)
{
	const struct row *row = lines_row(context->lines, 0), *next;
	const struct reading *last = &context->last;
	unsigned int first = reading->board.cells[0];

	if (reading->skipped || context->has_unnumbered || row->table ||
	    row->labelled || row->unnumbered || row->heading.goal ||
	    (first > context->boards + 1 && !row->noted))
		return false;
	if (context->boards)
		return last->skipped == 1 && first == context->next_number &&
		       reading->numbers + 1 == last->numbers &&
		       reading_next_row(context->lines, reading)->count !=
			       reading->numbers;

	/* The first line has only the next to go by: "case 1 ..." and "case 2 ...". */
	next = reading_next_row(context->lines, reading);
	return first <= 1 && next->count == reading->numbers + 1 &&
	       next->cells[0].place[PLACE_FIELD] ==
		       row->cells[0].place[PLACE_FIELD] &&
	       next->cells[0].value == first + 1 &&
	       readings_in_row(next) & BIT(1);
}

/*
 * May the two rows of @reading be a flat 4x4?  They may if they are in one field, or are as long
 * together as the flat board above or below.
 */
static bool may_be_cut_line(const struct context *context,
			    const struct reading *reading)
{
	const struct row *row = lines_row(context->lines, 0);
	unsigned int cells = ts_board_size(&reading->board), next;
	const struct reading *last = &context->last;

	if (reading->board.height != 2 || cells != 16 ||
	    size_is_stated(row->heading.size))
		return false;
	if (row->group)
		return row->group == GROUP_LINE && row->wrapped;
	if (last->board.width && !(last->flat && last->board.width == 4))
		return false;
	lines_hurry(context->lines);
	next = reading_next_row(context->lines, reading)->count;

	/* If more such rows follow, it is rather the flat board that had the slip. */
	return last->board.width ? next != cells / 2 : next == cells;
}

/*
 * The top rows of a nearly solved board can pass for a whole one with no 0.  Is @reading
 * like that, and smaller than the board before, or else the next, which writes its gap?
 */
static bool may_be_cut_short(const struct context *context,
			     const struct reading *reading)
{
	const struct ts_board *board = &reading->board;
	const struct reading *other = &context->last;
	struct readings below;

	/* "1,2,3," is a 2x2 too, with an empty last field for its gap. */
	bool ends_in_separator = reading->flat && reading->gap_left_out &&
				 board->width == 2 && !board->cells[3];

	/* A part of another board is seldom a square of 3x3 or more. */
	if ((reading->gap_written && !ends_in_separator) ||
	    (reading->gap_shown && board->width == board->height &&
	     board->width > 2))
		return false;
	if (!other->board.width) {
		lines_hurry(context->lines);
		readings_find(context,
			      lines_skip_marks(context->lines, reading->end),
			      &below);
		other = below.count ? &below.list[below.count - 1] : other;
	}
	return other->gap_written &&
	       (!other->gap_left_out || board->width == other->board.width) &&
	       ts_board_size(board) < ts_board_size(&other->board);
}

/*
 * Does the text call the largest tile the gap, as "8 is the blank" does for a 3x3?  If the 0 is
 * in one of the last two cells, or the words follow a board, 8 may be a position instead.
 */
static bool has_other_gap(struct context *context,
			  const struct reading *reading)
{
	const struct row *row = lines_row(context->lines, reading->start);
	const struct ts_board *board = &reading->board;
	unsigned int last = ts_board_size(board) - 1;
	unsigned int tile =
		row->heading.gap_tile ?:
			lines_row(context->lines, 0)->heading.gap_tile;

	if (tile == last && (!context->boards || row->entry) &&
	    board->cells[last] && board->cells[last - 1])
		context->gap_tile = last;
	return context->gap_tile == last;
}

/*
 * Do the words beside the rows of @reading put its cells in another order?  Numbers
 * may count down, since a chessboard's do.
 */
static bool is_reordered(struct lines *lines, const struct reading *reading)
{
	bool rises = false, falls = false;
	unsigned int columns = 0, i;
	struct part last = {};

	for (i = 0; i < reading->end; i++) {
		const struct row *row = lines_row(lines, i);
		struct part part = row->heading.part;

		if (row->heading.reordered || row->heading.in_columns)
			return true;
		if (row->kind != ROW_CELLS)
			continue;
		columns += part.kind == PART_COLUMN;
		if (part.kind == last.kind && part.kind > PART_COLUMN) {
			rises |= part.index > last.index ||
				 part.kind == PART_NAMED_ROW;
			falls |= part.index < last.index;
		}
		last = part;
	}
	return (columns > 1 && !lines_row(lines, 0)->heading.binds_rows) ||
	       (rises && falls);
}

/* Refuse the one reading that is left if the text around it is against it. */
static void check_words(struct context *context, const struct reading *reading,
			struct input_item *item)
{
	const struct reading *last = &context->last;
	unsigned int width = reading->board.width;

	if (is_reordered(context->lines, reading))
		return cause_say(item, REORDERED);
	if (context->in_columns)
		return cause_say(item, IN_COLUMNS);
	if (reading->gap_written && has_other_gap(context, reading))
		return cause_say(item, OTHER_GAP, context->gap_tile);
	if (reading->flat && starts_with_number(context, reading))
		return cause_say(item, NUMBER_AS_TILE);
	gap_check(context, reading, item);
	if (item->error[0] || reading->sized)
		return;

	if (may_be_cut_line(context, reading))
		return cause_say(item, CUT_LINE);

	/* Below a 3x2 with no list number, "4 1 2/0 3" is not a numbered 2x2. */
	if (reading->skipped && !reading->flat && !last->skipped &&
	    !lines_row(context->lines, reading->start)->dotted &&
	    last->board.width == width + 1 &&
	    last->board.height == reading->board.height)
		return cause_say(item, TILE_AS_NUMBER);

	if (may_be_cut_short(context, reading))
		return cause_say(item, CUT_SHORT);

	/* Beside "5674 is last", a packed "123_" is a row and not a 2x2. */
	if (reading->flat && width == 2 &&
	    lines_row(context->lines, 0)->packed &&
	    cause_in_words(context->lines, item, reading->end, 4))
		return;

	/* Do nearby words hold a row?  Not asked in a 2-wide batch, where "Trial 5" would pass. */
	if ((!reading->gap_written ||
	     !(reading->flat || lines_row(context->lines, 0)->group)) &&
	    (width > 2 ||
	     !ts_board_same_shape(&reading->board, &last->board)) &&
	    cause_in_words(context->lines, item, reading->end, width))
		return;
	if (reading->flat && width % 2 == 0)
		check_square(context, reading, item);
}

/* The size line above a board in that @style is for later flat boards too, if it is clear. */
static void keep_size(struct context *context, struct style style)
{
	unsigned int cells = style.width * style.height;

	/* Below a grid of 8x2, 16 flat cells may as well be a 4x4. */
	if (!style.flat && style.width != style.height && size_is_square(cells))
		context->doubts |= BIT(style.width) | BIT(style.height);
	else
		context->usual =
			readings_size_line(lines_row(context->lines, 0));
}

/* What the grid @board shows about the size that its @heading gives to later flat boards. */
static void check_usual(struct context *context, const struct heading *heading,
			const struct ts_board *board)
{
	struct size *usual = &context->usual;

	if (size_allows(*usual, board->width, board->height, true))
		return;

	/* A size that was only mentioned was about something else.  "2x3" above a 3x2 has the rows first. */
	if (heading->loose)
		*usual = (struct size){};
	else if (usual->kind == SIZE_TIMES &&
		 size_allows(*usual, board->width, board->height, false))
		*usual = (struct size){ board->width, board->height,
					SIZE_TIMES };
}

/* Turn the readings @found into an item, and use up its rows. */
void take_board(struct context *context, const struct piece *piece,
		const struct readings *found, struct input_item *item)
{
	const struct reading *first = &found->list[0];
	const struct row *head = lines_row(context->lines, 0);
	bool numbered = context->last.skipped;
	unsigned int used;

	item->line = head->line;
	if (!head->inline_size && head->number < 0) {
		if (found->count && first->start)
			keep_size(context, style_of(first));
		else if (!found->count && piece->start &&
			 style_fits(piece->style, readings_size_line(head)))
			keep_size(context, piece->style);
	}
	if (!found->count) {
		used = cause_find(context, piece, item);
	} else if (found->count > 1) {
		const struct reading *last = &found->list[found->count - 1];

		if (first->numbers != last->numbers && first->flat &&
		    last->flat)
			cause_say(item, EMPTY_FIELD);
		else if (first->skipped != last->skipped)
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
		check_words(context, first, item);
		if (!item->error[0] && !late_size_check(context, first))
			cause_say(item, LATE_SIZE);
		if (!item->error[0]) {
			context->last = *first;
			context->had_bullet = head->marked && first->skipped;
			context->has_unnumbered |= first->flat &&
						   !first->skipped;
		}

		if (!first->flat)
			check_usual(context, &head->heading, &first->board);
		if (first->numbers > ts_board_size(&first->board) &&
		    !first->skipped)
			context->beside = first->numbers;
	}
	if (head->count && !numbered)
		context->next_number = head->cells[0].value;
	context->next_number++;
	context->errors = item->error[0] ? context->errors + 1 : 0;
	lines_drop(context->lines, used);
}

/* Does a board of @size start at row @at?  It may have a slip. */
bool take_fits(const struct context *context, unsigned int at, struct size size)
{
	struct context sized = *context;
	struct readings found;
	struct piece piece;

	sized.usual = size;
	piece = choose_piece(&sized, at, &found);
	if (!found.count)
		return piece.kind == PIECE_BROKEN && piece.start == at &&
		       style_fits(piece.style, size);
	return size_allows(size, found.list[0].board.width,
			   found.list[0].board.height, false);
}

/* Keep what the words above the first row, @head, say about later boards too. */
void take_heading(struct context *context, const struct row *head)
{
	if (head->heading.in_columns || head->heading.names_rows)
		context->in_columns = head->heading.in_columns;
	if (head->heading.is_fifteen && size_cells(context->usual) == 16)
		context->usual = (struct size){};

	/* "Wide (8x2)" may have named only its grid, if a flat board has a title of its own. */
	if (head->heading.has_words && !head->heading.goal &&
	    !head->heading.start && head->count == 16 &&
	    size_cells(context->usual) == 16 && context->usual.width != 4 &&
	    context->usual.kind == SIZE_TIMES && !context->squares &&
	    context->last.board.width && !context->last.flat) {
		context->doubts |= BIT(2) | BIT(8);
		context->usual = (struct size){};
	}
	if (size_is_stated(head->heading.size) && !head->heading.own_size)
		context->usual = head->heading.size;
}

/*
 * The size in @heading may be a caption of the board above, or the title of the whole file.  If
 * so, and the first rows are plainly a board of another size, make it a mention and return true.
 */
static bool size_gives_way(const struct context *context,
			   struct heading *heading)
{
	const struct ts_board *last = &context->last.board, *board;
	bool is_caption = last->width && size_allows(heading->size, last->width,
						     last->height, false);
	struct size stated = is_caption ?
				     (struct size){ last->width, last->height,
						    SIZE_EXACT } :
				     heading->size;
	struct readings found;

	if (!size_is_valid(heading->size) || heading->loose ||
	    heading->own_size || context->sizes_lead ||
	    lines_row(context->lines, 0)->entry ||
	    (!is_caption && (heading->size_is_key || !heading->size_apart ||
			     stated.width != stated.height)))
		return false;
	heading->loose = true;
	choose_piece(context, 0, &found);
	board = &found.list[0].board;

	/* A 2x2, or a grid of the stated width, may be what is left of a board of that size. */
	heading->loose = found.count == 1 && found.list[0].gap_written &&
			 !found.list[0].skipped &&
			 ts_board_size(board) != size_cells(heading->size) &&
			 ts_board_size(board) > 4 &&
			 (!found.list[0].flat ||
			  stated.width == stated.height) &&
			 (board->width != stated.width ||
			  board->height > stated.height) &&
			 (is_caption || board->width == board->height);
	return heading->loose;
}

/* Choose what the first rows are, under the size that their heading gives. */
struct piece take_choose(struct context *context, struct readings *found)
{
	const struct row *head = lines_row(context->lines, 0);
	struct piece piece;

	late_size_find(context, head);
	take_heading(context, head);

	/* Nobody types rows this wide without saying so first. */
	if (context->lines->text.terminal && head->count >= FLAT_CELLS &&
	    head->count != context->option.width)
		lines_hurry(context->lines);
	piece = choose_piece(context, 0, found);
	if (!found->count &&
	    size_gives_way(context, lines_heading(context->lines, 0)))
		piece = choose_piece(context, 0, found);
	return piece;
}
