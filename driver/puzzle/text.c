// SPDX-License-Identifier: GPL-2.0-only
/*
 * The parser's second half: the lines of one text become a board.
 *
 * Each line is checked for a bad cell, for coming after the board's end, for
 * its length, and then for tiles that are too large or repeated.  The checks
 * return false once they have recorded a fault.
 */

#include "text.h"

/* Fewer cells than this on a first line are a row, not a square board. */
#define MIN_SQUARE_CELLS 8

static struct ts_fault *refuse(struct ts_text *text,
			       enum tileshift_fault_code code)
{
	ts_fault_begin(&text->fault, code, text->lines);
	return &text->fault;
}

/* Begin a fault that is one only because of the size that was assumed. */
static struct ts_fault *refuse_as_read(struct ts_text *text,
				       enum tileshift_fault_code code)
{
	struct ts_fault *fault = refuse(text, code);
	const struct ts_board *board = &text->board;

	if (board->height)
		ts_fault_say(fault, "read as %ux%u: ", board->width,
			     board->height);
	else
		ts_fault_say(fault, "read as rows of %u: ", board->width);
	return fault;
}

static const char *plural(unsigned int count)
{
	return count == 1 ? "" : "s";
}

static bool is_whole_board(const struct ts_line *line)
{
	return line->count && (line->rows || line->count >= MIN_SQUARE_CELLS);
}

static bool check_cells(struct ts_text *text, const struct ts_line *line)
{
	struct ts_fault *fault;

	if (line->marked && text->lines > 1) {
		fault = refuse(text, TILESHIFT_FAULT_BAD_CELL);
		ts_fault_say(fault, "stray byte-order mark");
		return false;
	}
	if (!line->bad_cell)
		return true;

	/* The message may reach a terminal: show only harmless characters. */
	fault = refuse(text, TILESHIFT_FAULT_BAD_CELL);
	ts_fault_say(fault, "stray byte 0x%02x", line->bad_byte);
	if (line->bad_byte > ' ' && line->bad_byte <= '~')
		ts_fault_say(fault, " ('%c')", line->bad_byte);
	ts_fault_say(fault, " in cell %u", line->bad_cell);
	if (!line->bad_byte)
		ts_fault_say(fault, ": the string's terminator was written");
	return false;
}

static bool check_room(struct ts_text *text)
{
	unsigned int height = text->board.height ?: TILESHIFT_MAX_SIDE;

	if (text->rows <= height)
		return true;
	ts_fault_say(refuse_as_read(text, TILESHIFT_FAULT_EXTRA_LINE),
		     "the board has already ended, with row %u", height);
	return false;
}

static bool check_side(struct ts_text *text, const char *name,
		       unsigned int side)
{
	if (ts_side_valid(side))
		return true;
	ts_fault_say(refuse(text, TILESHIFT_FAULT_BAD_SIZE),
		     "the %s is %u, but each side must be 2 to 16", name, side);
	return false;
}

static bool shape_from_slashes(struct ts_text *text, const struct ts_line *line)
{
	if (line->ragged_row) {
		ts_fault_say(refuse(text, TILESHIFT_FAULT_BAD_LENGTH),
			     "row %u has %u cell%s, but row 1 has %u",
			     line->ragged_row, line->ragged_width,
			     plural(line->ragged_width), line->width);
		return false;
	}
	if (!check_side(text, "width", line->width) ||
	    !check_side(text, "height", line->rows))
		return false;

	text->board.width = line->width;
	text->board.height = line->rows;
	return true;
}

static bool line_holds(const struct ts_line *line, unsigned int tile)
{
	unsigned int cell;

	for (cell = 0; cell < line->count; cell++)
		if (line->cells[cell] == tile)
			return true;
	return false;
}

static bool shape_from_count(struct ts_text *text, const struct ts_line *line)
{
	unsigned int side = TILESHIFT_MIN_SIDE;
	struct ts_fault *fault;

	/* The nearest square is the likeliest to have been meant. */
	while (side < TILESHIFT_MAX_SIDE && line->count > side * (side + 1))
		side++;
	text->board.width = side;
	text->board.height = side;

	if (line->count == side * side)
		return true;

	if (line->count > side * side) {
		ts_fault_say(refuse_as_read(text, TILESHIFT_FAULT_BAD_LENGTH),
			     "%u cells, not %u; other shapes need / between rows",
			     line->count, side * side);
		return false;
	}

	fault = refuse_as_read(text, TILESHIFT_FAULT_TILE_MISSING);
	while (line_holds(line, fault->tile))
		fault->tile++;
	ts_fault_say_tile(fault, fault->tile, "is missing");
	return false;
}

static bool check_row(struct ts_text *text, const struct ts_line *line)
{
	struct ts_fault *fault;

	if (line->count == text->board.width && !line->rows)
		return true;

	fault = refuse_as_read(text, TILESHIFT_FAULT_BAD_LENGTH);
	if (line->rows)
		ts_fault_say(fault,
			     "after a size line, rows go one a line, without /");
	else
		ts_fault_say(fault, "the row has %u cell%s, not %u",
			     line->count, plural(line->count),
			     text->board.width);
	return false;
}

static void refuse_large_tile(struct ts_text *text, unsigned int tile)
{
	refuse_as_read(text, TILESHIFT_FAULT_TILE_TOO_LARGE)->tile = tile;
	ts_fault_say_tile(&text->fault, tile, "is too large");
}

/* The checks before this one have made sure that the cells fit the board. */
static void add_tiles(struct ts_text *text, const struct ts_line *line)
{
	struct ts_board *board = &text->board;
	unsigned int height = board->height ?: TILESHIFT_MAX_SIDE;
	unsigned int cell;

	for (cell = 0; cell < line->count; cell++) {
		unsigned int tile = line->cells[cell];

		if (tile >= board->width * height) {
			refuse_large_tile(text, tile);
			return;
		}
		if (memchr(board->cells, tile, text->count)) {
			refuse(text, TILESHIFT_FAULT_TILE_REPEATED)->tile =
				tile;
			ts_fault_say_tile(&text->fault, tile, "appears twice");
			return;
		}
		board->cells[text->count++] = tile;
	}
}

static void add_row(struct ts_text *text, const struct ts_line *line)
{
	if (!check_room(text) || !check_row(text, line))
		return;
	text->row_line[text->rows - 1] = text->lines;
	add_tiles(text, line);
}

static void add_size(struct ts_text *text, unsigned int side)
{
	if (!ts_side_valid(side)) {
		ts_fault_say(refuse(text, TILESHIFT_FAULT_BAD_SIZE),
			     "one cell alone is a size, which must be 2 to 16");
		return;
	}
	text->form = TS_FORM_SIZED;
	text->board.width = side;
	text->board.height = side;
	text->rows = 0;
}

static void add_first_line(struct ts_text *text, const struct ts_line *line)
{
	if (is_whole_board(line)) {
		text->form = TS_FORM_ONE_LINE;
		if (line->rows ? shape_from_slashes(text, line) :
				 shape_from_count(text, line))
			add_tiles(text, line);
		text->rows = text->board.height;
	} else if (line->count == 1) {
		add_size(text, line->cells[0]);
	} else {
		text->form = TS_FORM_ROWS;
		text->board.width = line->count;
		add_row(text, line);
	}
}

/*
 * Does @line begin a new text?  A whole board on one line does, so that a good
 * board can follow a mistake; but a row that a size line announced can look
 * like one, and must not hide the fault in an earlier row.
 */
bool ts_text_ends_before(const struct ts_text *text, const struct ts_line *line)
{
	if (text->form == TS_FORM_UNKNOWN && !text->fault.code)
		return false;
	if (text->form == TS_FORM_SIZED && text->rows < text->board.height)
		return false;
	return is_whole_board(line);
}

/* Return: -EINVAL if the line has cells and the text is refused, else 0. */
int ts_text_add_line(struct ts_text *text, const struct ts_line *line)
{
	text->lines++;
	if (!line->count)
		return 0;

	/* The count stops past the tallest board, so it cannot wrap. */
	if (text->rows <= TILESHIFT_MAX_SIDE)
		text->rows++;

	if (text->fault.code || !check_cells(text, line))
		return -EINVAL;

	if (text->form == TS_FORM_UNKNOWN)
		add_first_line(text, line);
	else
		add_row(text, line);
	return text->fault.code ? -EINVAL : 0;
}

/* Only now is the height known, and with it which tiles are too large. */
static void end_rows(struct ts_text *text)
{
	struct ts_board *board = &text->board;
	unsigned int row_width = board->width;
	unsigned int cell, missing = 0;

	/* Four cells and nothing more are a 2x2. */
	if (text->count == 4)
		board->width = 2;

	if (text->count == board->width) {
		text->lines = text->row_line[0];
		ts_fault_say(
			refuse_as_read(text, TILESHIFT_FAULT_TOO_FEW_ROWS),
			"only one row; put rows on separate lines or / between them");
		return;
	}
	board->height = text->count / board->width;

	for (cell = 0; cell < text->count; cell++) {
		if (board->cells[cell] < text->count)
			continue;
		text->lines = text->row_line[cell / row_width];
		refuse_large_tile(text, board->cells[cell]);

		while (ts_board_find(board, missing) < text->count)
			missing++;
		ts_fault_say(&text->fault, " and ");
		ts_fault_say_tile(&text->fault, missing, "is missing");
		return;
	}
}

static void end_sized(struct ts_text *text)
{
	if (text->rows < text->board.height)
		ts_fault_say(refuse_as_read(text, TILESHIFT_FAULT_TOO_FEW_ROWS),
			     "the text ends after %u of the %u rows announced",
			     text->rows, text->board.height);
}

/* Say what the text means, now that no more lines will come. */
void ts_text_end(struct ts_text *text, struct ts_reading *reading)
{
	if (!text->fault.code && text->form == TS_FORM_ROWS)
		end_rows(text);
	else if (!text->fault.code && text->form == TS_FORM_SIZED)
		end_sized(text);

	memset(reading, 0, sizeof(*reading));
	if (text->fault.code)
		reading->fault = text->fault;
	else
		reading->board = text->board;
}
