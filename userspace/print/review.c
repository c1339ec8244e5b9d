// SPDX-License-Identifier: GPL-2.0-only
/* What verify found out about some moves on one board, as text or JSON. */

#include "jsonl.h"
#include "output.h"
#include "puzzle/parity.h"
#include "report.h"
#include "review.h"

static const char *status_name(const struct review *review)
{
	if (review->solved)
		return "solved";
	return review->replay.illegal[0] ? "illegal" : "unfinished";
}

static bool solvable(const struct review *review)
{
	return ts_parity_solvable(&review->answer.board, &review->answer.goal);
}

/*
 * Is the shortest length known?  Even a stopped search proves it, if its lower
 * bound has reached the length of the moves.
 */
static bool shortest_known(const struct review *review)
{
	return review->answer.status == TILESHIFT_STATUS_SOLVED ||
	       review->answer.lower_bound >= review->replay.length;
}

/* How many slides too long the moves are: at most, unless shortest_known(). */
static unsigned int excess(const struct review *review)
{
	return review->replay.length - review->answer.lower_bound;
}

static const char *opposite_advice(enum notation notation)
{
	switch (notation) {
	case NOTATION_TILE_MOVES:
	case NOTATION_COUNTED:
		return "read as the way the gap moves, they solve it: use --notation gap-moves";
	case NOTATION_GAP_MOVES:
		return "read as the way the tiles move, they solve it: use --notation tile-moves";
	default:
		return "read as the way the gap moves, they solve it; but a letter after a tile names the way that the tile moves";
	}
}

static void print_advice(const struct review *review)
{
	const struct ts_board *board = &review->answer.board;
	enum goal_kind kind;
	struct ts_board goal;

	if (review->opposite_works)
		printf("note: %s\n", opposite_advice(review->notation));
	if (!solvable(review))
		puts("note: this board is unsolvable, so no moves reach this goal");
	for (kind = 0; kind < GOAL_BOARD; kind++) {
		goal_named(kind, board->width, board->height, &goal);
		if (replay_ends_at(&review->replay, &goal))
			printf("note: they end at another goal: use --goal %s\n",
			       goal_names[kind]);
	}
}

static void print_board(const char *key, const struct ts_board *board)
{
	char text[TS_BOARD_TEXT_SIZE];

	ts_board_format(board, text);
	printf("%s: %s\n", key, text);
}

/* Print what the moves did, which needs no search. */
void review_print_replay(const struct review *review)
{
	const struct answer *answer = &review->answer;

	if (answer->file)
		printf("from: %s:%lu\n", answer->file, answer->line);
	print_board("board", &answer->board);
	goal_print(stdout, answer->goal_kind, &answer->goal);
	printf("notation: %s\n", notation_names[review->notation]);
	printf("status: %s%s%s\n",
	       colour(stdout, review->solved ? COLOUR_GOOD : COLOUR_BAD),
	       status_name(review), colour(stdout, COLOUR_PLAIN));
	if (review->replay.illegal[0])
		printf("error: %s\n", review->replay.illegal);
	printf("length: %u\n", review->replay.length);
	if (!review->solved) {
		print_board("reached", &review->replay.board);
		print_advice(review);
	}
}

/* Print how far from shortest the moves are; they must solve the board. */
void review_print_distance(const struct review *review)
{
	const struct answer *answer = &review->answer;

	if (review->unknown[0]) {
		printf("optimal: unknown; %s\n", review->unknown);
	} else if (!shortest_known(review)) {
		printf("lower_bound: %u\n", answer->lower_bound);
		printf("optimal: unknown; at most %u slides longer than the shortest (%s)\n",
		       excess(review), report_status_name(answer));
	} else if (excess(review)) {
		printf("shortest: %u\n", answer->lower_bound);
		printf("optimal: no; %u slides longer than the shortest\n",
		       excess(review));
	} else {
		printf("shortest: %u\noptimal: yes\n", answer->lower_bound);
	}
}

static void add_distance(struct json_object *object,
			 const struct review *review)
{
	if (review->unknown[0]) {
		jsonl_error(object, review->unknown);
	} else if (!shortest_known(review)) {
		jsonl_number(object, "lower_bound", review->answer.lower_bound);
	} else {
		jsonl_number(object, "shortest", review->answer.lower_bound);
		jsonl_bool(object, "optimal", !excess(review));
	}
}

void review_print_json(const struct review *review)
{
	struct json_object *object = jsonl_new();

	jsonl_board(object, "board", &review->answer.board);
	jsonl_size(object, &review->answer.board);
	jsonl_board(object, "goal", &review->answer.goal);
	jsonl_string(object, "verdict",
		     solvable(review) ? "solvable" : "unsolvable");
	jsonl_string(object, "notation", notation_names[review->notation]);
	jsonl_string(object, "status", status_name(review));
	if (review->replay.illegal[0])
		jsonl_error(object, review->replay.illegal);
	jsonl_number(object, "length", review->replay.length);
	if (review->solved) {
		add_distance(object, review);
	} else {
		jsonl_board(object, "reached", &review->replay.board);
		jsonl_bool(object, "opposite_works", review->opposite_works);
	}
	jsonl_print(object);
}
