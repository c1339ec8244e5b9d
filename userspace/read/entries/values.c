// SPDX-License-Identifier: GPL-2.0-only
/* Tells whether one JSON value, whatever its name, holds a board. */

#include "read/words/words.h"
#include "values.h"

/* Is @text a board beyond doubt, and not a list of slides? */
bool value_spells_board(struct span text)
{
	struct tiles tiles;

	return span_is_board(text, &tiles) &&
	       (tiles.count > FLAT_CELLS ? tiles.seen[TILESHIFT_GAP] :
					   span_count(text, "/"));
}

/* Is @value a list of whole boards, and not the rows of one? */
bool value_is_batch(struct json_object *value)
{
	struct tiles tiles;

	return is_list(value) &&
	       span_is_board(text_of(first_item(value)), &tiles) &&
	       span_is_board(text_of(json_object_array_get_idx(value, 1)),
			     &tiles);
}

/* In "puzzle": 7 or "puzzle": "15-puzzle", the board is elsewhere. */
bool value_may_be_board(struct json_object *value)
{
	struct span text;

	if (is_list(value))
		return json_object_array_length(value) &&
		       !is_object(first_item(value));
	text = text_of(value);
	return span_count(text, DIGITS) > 2 && text.end - text.start > 3;
}

/* Is @value a board, perhaps with a slip, or a list that starts with one? */
bool value_holds_board(struct json_object *value)
{
	if (!is_object(value) && span_resembles_board(text_of(value)))
		return true;
	return is_list(value) && value_holds_board(first_item(value));
}

/* Are the numbers 1 to 8 all somewhere in @value, as when it gives each tile's place? */
bool value_has_tiles(struct json_object *value)
{
	struct span text = text_of(value), word;
	unsigned int seen = 0;

	while (words_next(&text, &word))
		if (words_number(word) <= 8)
			seen |= BIT(words_number(word));
	return hweight16(seen >> 1) == 8;
}

/* Is @token a packed board with a letter in it, or cells with odd marks between them? */
static bool is_spoilt_string(const struct token *token)
{
	struct span text = { token->text, token->text + token->length };

	if (token->kind == TOKEN_NUMBER || !is_digit(*token->text) ||
	    token_distinct_cells(token) < FLAT_CELLS ||
	    span_count(text, DIGITS) < FLAT_CELLS)
		return false;
	return span_count(text, DIGITS) <= FLAT_CELLS + 1 ||
	       span_count(text, "-_") >= FLAT_CELLS;
}

/* Is @value what is left of a board, after a slip or the loss of a few cells? */
static bool is_remnant(struct json_object *value)
{
	struct span rest = is_object(value) ? span_of("") : text_of(value);
	bool has_rows = is_list(first_item(value)) || span_count(rest, "/");
	struct token token = {};
	struct tiles tiles = {};
	unsigned int repeats = 0;

	while (token_next(&rest, &token)) {
		if (json_object_is_type(value, json_type_string) &&
		    is_spoilt_string(&token))
			return true;
		repeats += token.value <= TILESHIFT_MAX_CELLS &&
			   tiles.seen[token.value];
		tiles_add(&tiles,
			  token_is_cell(&token) ? token.value : HUGE_NUMBER);
	}

	/* A flat list of other small numbers is likely to repeat one. */
	return repeats <= has_rows && tiles.count + has_rows > 5 &&
	       2 * tiles.largest < 3 * tiles.count;
}

/*
 * Is @value a time or a count, such as 1.23 or 1023, rather than a packed board?  With
 * @column, an object around has a column of boards, and even 413705826 is only a count.
 */
bool value_is_figure(struct json_object *value, bool column)
{
	if (json_object_get_double(first_item(value)) > TILESHIFT_MAX_CELLS ||
	    (is_list(value) && json_object_array_length(value) == 1))
		value = first_item(value);
	if (!json_object_is_type(value, json_type_int) &&
	    !json_object_is_type(value, json_type_double))
		return false;
	return column || json_object_get_double(value) < HUGE_NUMBER;
}

/* Is @value meant as boards, though its name does not say so?  @column is as above. */
bool value_seems_board(struct json_object *value, bool column)
{
	return !value_is_figure(value, column) &&
	       (value_holds_board(value) || is_remnant(value));
}
