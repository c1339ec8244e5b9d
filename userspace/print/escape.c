// SPDX-License-Identifier: GPL-2.0-only
/* The result for a sliding-block level, as text or JSON. */

#include <linkhash.h>

#include "escape.h"
#include "jsonl.h"
#include "output.h"

/* A move is the piece, its way and its distance, such as "BR2". */
static void list_moves(struct json_object *list, const struct level *level,
		       const struct escape *escape)
{
	const struct block_move *move = escape->moves;

	for (; move < escape->moves + escape->length; move++) {
		const struct piece *piece = &level->pieces[move->piece];
		char text[16];

		snprintf(text, sizeof(text), "%c%c%d", piece->letter,
			 (piece->upright ? "UD" : "LR")[move->by > 0],
			 abs(move->by));
		jsonl_append(list, json_object_new_string(text));
	}
}

/* Print each member of @report as a line "key: value", and free it. */
static void print_text(struct json_object *report)
{
	json_object_object_foreach(report, key, value) {
		bool list = json_object_is_type(value, json_type_array);
		size_t i, count = list ? json_object_array_length(value) : 1;

		printf("%s:", key);
		for (i = 0; i < count; i++) {
			struct json_object *word =
				list ? json_object_array_get_idx(value, i) :
				       value;

			printf(" %s", json_object_get_string(word));
		}
		putchar('\n');
	}
	json_object_put(report);
}

void escape_print(const struct level *level, const struct escape *escape,
		  bool json)
{
	const struct piece *runner = &level->pieces[level->runner];
	struct json_object *report = jsonl_new();

	jsonl_string(report, "piece", (char[]){ runner->letter, 0 });
	jsonl_string(report, "exit", runner->upright ? "bottom" : "right");
	if (escape->status == EXIT_OK) {
		jsonl_string(report, "status", "solved");
		jsonl_number(report, "length", escape->length);
		list_moves(jsonl_list(report, "moves"), level, escape);
	} else if (escape->status == EXIT_LIMIT) {
		jsonl_string(report, "status", "node_limit");
		jsonl_number(report, "lower_bound", escape->length);
	} else {
		jsonl_string(report, "status", "unsolvable");
	}
	jsonl_number(report, "nodes", escape->nodes);

	if (json)
		jsonl_print(report);
	else
		print_text(report);
}

/* Say why @level could not be read. */
void escape_print_invalid(const struct level *level, bool json)
{
	struct json_object *report;

	if (!json) {
		complain("%s", level->error);
		return;
	}
	report = jsonl_new();
	jsonl_string(report, "status", "invalid");
	jsonl_error(report, level->error);
	jsonl_print(report);
}

/* In Rush Hour, the exit is at the end of the third row. */
static bool faces_exit(const struct piece *piece)
{
	return !piece->upright && piece->lane == 2;
}

/* The runner of @level was chosen by its letter.  Warn, once, if another piece is likelier. */
void escape_warn_of_runner(const struct level *level)
{
	const struct piece *runner = &level->pieces[level->runner], *piece;
	bool is_rush_hour = level->width == 6 && level->height == 6;
	static bool warned;

	if (warned || !is_rush_hour || faces_exit(runner))
		return;
	for (piece = level->pieces; piece < level->pieces + level->count;
	     piece++) {
		if (!faces_exit(piece))
			continue;
		complain("piece %c is taken to escape; if %c is the red car, use --piece %c",
			 runner->letter, piece->letter, piece->letter);
		warned = true;
		return;
	}
	warned = runner->letter != 'X' &&
		 memmem(level->grid[2], level->width, "##", 2);
	if (warned)
		complain("piece %c is taken to escape; if the walls in row 3 are the red car, write it as X",
			 runner->letter);
}
