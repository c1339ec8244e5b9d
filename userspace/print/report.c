// SPDX-License-Identifier: GPL-2.0-only
/* An answer in print, under the keys of the device's own report. */

#include <sys/stat.h>
#include <unistd.h>

#include "advice.h"
#include "output.h"
#include "report.h"

static const char *verdict(const struct answer *answer)
{
	return answer->check.solvable ? "solvable" : "unsolvable";
}

static void add_repair(struct json_object *object, const struct answer *answer)
{
	struct json_object *list = jsonl_list(object, "swap");
	struct repair repair;
	unsigned int i;

	advice_repair(answer, &repair);
	for (i = 0; i < ARRAY_SIZE(repair.swap); i++)
		jsonl_append(list, json_object_new_int(repair.swap[i]));
	list = jsonl_list(object, "reachable");
	for (i = 0; i < repair.goal_count; i++) {
		const char *name = goal_names[repair.goals[i]];

		jsonl_append(list, json_object_new_string(name));
	}
}

/* The caller may add keys, and hands the object to jsonl_print(). */
struct json_object *report_json(const struct answer *answer)
{
	const struct ts_board *board = &answer->item.board;
	struct json_object *object = jsonl_new();

	if (answer->status == ANSWER_INVALID) {
		jsonl_string(object, "status", answer_status_name(answer));
		jsonl_string(object, "error", answer->item.error);
		return object;
	}

	jsonl_board(object, "board", board);
	jsonl_size(object, board);
	jsonl_board(object, "goal", &answer->goal);
	jsonl_number(object, "inversions", answer->check.inversions);
	jsonl_number(object, "gap_row", answer->check.gap_row);
	jsonl_string(object, "verdict", verdict(answer));
	jsonl_string(object, "status", answer_status_name(answer));

	if (answer->status == TILESHIFT_STATUS_UNSOLVABLE) {
		add_repair(object, answer);
	} else if (answer->status == TILESHIFT_STATUS_SOLVED) {
		jsonl_number(object, "length", answer->length);
		jsonl_slides(object, "slides", board, answer->slides,
			     answer->length);
		jsonl_number(object, "nodes", answer->nodes);
	} else if (answer_stopped(answer)) {
		jsonl_number(object, "lower_bound", answer->lower_bound);
		jsonl_number(object, "nodes", answer->nodes);
	}
	return object;
}

/* Call before each board's text: it puts an empty line between two. */
void report_separate(void)
{
	static bool begun;

	if (begun)
		putchar('\n');
	begun = true;
}

static void print_coloured(const char *key, enum colour which,
			   const char *value)
{
	printf("%s: %s%s%s\n", key, colour(stdout, which), value,
	       colour(stdout, COLOUR_PLAIN));
}

static bool same_file(int a, int b)
{
	struct stat first, second;

	return !fstat(a, &first) && !fstat(b, &second) &&
	       first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

/* It keeps its place among the answers, and is seen even if they are not. */
static void print_invalid(const struct answer *answer)
{
	print_coloured("status", COLOUR_BAD, answer_status_name(answer));
	printf("error: %s\n", answer->item.error);
	if (!same_file(STDOUT_FILENO, STDERR_FILENO))
		complain("%s", answer->item.error);
}

static void print_verdict(const struct answer *answer, enum goal_kind goal)
{
	const struct input_item *item = &answer->item;
	char text[TS_BOARD_TEXT_SIZE];

	if (item->file)
		printf("from: %s:%lu\n", item->file, item->line);
	ts_board_format(&item->board, text);
	printf("board: %s\nsize: %ux%u\n", text, item->board.width,
	       item->board.height);
	goal_print(stdout, goal, &answer->goal);
	printf("inversions: %u\ngap_row: %u\n", answer->check.inversions,
	       answer->check.gap_row);
	print_coloured("verdict",
		       answer->check.solvable ? COLOUR_GOOD : COLOUR_BAD,
		       verdict(answer));
}

static void print_solution(const struct answer *answer, enum notation notation)
{
	print_coloured("status", COLOUR_GOOD, answer_status_name(answer));
	printf("length: %u\n", answer->length);
	if (notation != NOTATION_SLIDES)
		printf("notation: %s\n", notation_names[notation]);
	printf("slides: ");
	notation_print(stdout, notation, &answer->item.board, answer->slides,
		       answer->length);
	printf("\nnodes: %llu\n", answer->nodes);
}

void report_text(const struct answer *answer, const struct options *options,
		 enum notation notation)
{
	const char *status = answer_status_name(answer);

	if (answer->status == ANSWER_INVALID) {
		print_invalid(answer);
		return;
	}

	print_verdict(answer, options->goal.kind);
	if (answer->status == TILESHIFT_STATUS_SOLVED) {
		print_solution(answer, notation);
	} else if (answer_stopped(answer)) {
		print_coloured("status", COLOUR_WARNING, status);
		printf("lower_bound: %u\nnodes: %llu\n", answer->lower_bound,
		       answer->nodes);
	} else {
		printf("status: %s\n", status);
	}
	advice_print(answer, options);
}
