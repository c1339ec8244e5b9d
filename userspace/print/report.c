// SPDX-License-Identifier: GPL-2.0-only
/* An answer in print, under the keys of the device's own report. */

#include <sys/stat.h>
#include <unistd.h>

#include "advice.h"
#include "output.h"
#include "puzzle/search.h"
#include "report.h"

const char *report_status_name(const struct answer *answer)
{
	switch (answer->status) {
	case ANSWER_INVALID:
		return "invalid";
	case ANSWER_SOLVABLE:
		return "solvable";
	case ANSWER_INTERRUPTED:
		return "interrupted";
	default:
		return ts_status_name(answer->status);
	}
}

int report_exit_status(const struct answer *answer)
{
	if (answer->status == ANSWER_INVALID)
		return EXIT_BAD_INPUT;
	if (answer->status == TILESHIFT_STATUS_UNSOLVABLE)
		return EXIT_UNSOLVABLE;
	if (answer_stopped(answer) || answer->all.stopped_by)
		return EXIT_LIMIT;
	return EXIT_OK;
}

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

/* Make the JSON for @answer.  The caller may add keys, and then prints it. */
struct json_object *report_json(const struct answer *answer)
{
	const struct ts_board *board = &answer->board;
	struct json_object *object = jsonl_new();

	if (answer->status == ANSWER_INVALID) {
		jsonl_string(object, "status", report_status_name(answer));
		jsonl_error(object, answer->error);
		return object;
	}

	jsonl_board(object, "board", board);
	jsonl_size(object, board);
	jsonl_board(object, "goal", &answer->goal);
	jsonl_number(object, "inversions", answer->check.inversions);
	jsonl_number(object, "gap_row", answer->check.gap_row);
	jsonl_string(object, "verdict", verdict(answer));
	jsonl_string(object, "status", report_status_name(answer));

	if (answer->status == TILESHIFT_STATUS_UNSOLVABLE) {
		add_repair(object, answer);
	} else if (answer->status == TILESHIFT_STATUS_SOLVED) {
		jsonl_number(object, "length", answer->length);
		jsonl_slides(jsonl_list(object, "slides"), board,
			     answer->slides, answer->length);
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

/* The error goes among the answers, and to standard error if that is elsewhere. */
void report_invalid(const struct answer *answer)
{
	print_coloured("status", COLOUR_BAD, report_status_name(answer));
	print_line(stdout, "error: %s", answer->error);
	if (!same_file(STDOUT_FILENO, STDERR_FILENO))
		complain("%s", answer->error);
}

static void print_verdict(const struct answer *answer)
{
	char text[TS_BOARD_TEXT_SIZE];

	if (answer->file)
		printf("from: %s:%lu\n", answer->file, answer->line);
	ts_board_format(&answer->board, text);
	printf("board: %s\nsize: %ux%u\n", text, answer->board.width,
	       answer->board.height);
	goal_print(stdout, answer->goal_kind, &answer->goal);
	printf("inversions: %u\ngap_row: %u\n", answer->check.inversions,
	       answer->check.gap_row);
	print_coloured("verdict",
		       answer->check.solvable ? COLOUR_GOOD : COLOUR_BAD,
		       verdict(answer));
}

static void print_solution(const struct answer *answer, enum notation notation)
{
	print_coloured("status", COLOUR_GOOD, report_status_name(answer));
	printf("length: %u\n", answer->length);
	if (notation != NOTATION_SLIDES)
		printf("notation: %s\n", notation_names[notation]);
	printf("slides: ");
	notation_print(stdout, notation, &answer->board, answer->slides,
		       answer->length);
	printf("\nnodes: %llu\n", answer->nodes);
}

void report_text(const struct answer *answer, const struct request *request,
		 enum notation notation)
{
	const char *status = report_status_name(answer);

	if (answer->status == ANSWER_INVALID) {
		report_invalid(answer);
		return;
	}

	print_verdict(answer);
	if (answer->status == TILESHIFT_STATUS_SOLVED) {
		print_solution(answer, notation);
	} else if (answer_stopped(answer)) {
		print_coloured("status", COLOUR_WARNING, status);
		printf("lower_bound: %u\nnodes: %llu\n", answer->lower_bound,
		       answer->nodes);
	} else {
		printf("status: %s\n", status);
	}
	advice_print(answer, request);
}
