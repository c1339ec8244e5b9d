// SPDX-License-Identifier: GPL-2.0-only
/* What the device must answer, worked out without any of the driver's code. */

#include "oracle.h"

/* Enough for the boards that lie a few slides from their goal. */
#define NODE_BUDGET 300

static bool within(const struct tileshift_board *board,
		   const struct tileshift_board *goal, unsigned int slides,
		   unsigned int last_tile, int *budget)
{
	int width = board->width, size = width * board->height;
	int gap = puzzle_find(board, TILESHIFT_GAP);
	int around[] = { gap - width, gap - 1, gap + 1, gap + width };
	unsigned int i, distance = puzzle_manhattan(board, goal);

	if (distance > slides || --*budget < 0)
		return false;
	if (!distance)
		return true;

	for (i = 0; i < ARRAY_SIZE(around); i++) {
		struct tileshift_board next = *board;
		unsigned int tile;

		if (around[i] < 0 || around[i] >= size)
			continue;
		tile = board->cells[around[i]];
		if (tile != last_tile && puzzle_slide(&next, tile) &&
		    within(&next, goal, slides - 1, tile, budget))
			return true;
	}
	return false;
}

static int shortest(const struct tileshift_board *board,
		    const struct tileshift_board *goal)
{
	unsigned int slides = puzzle_manhattan(board, goal);
	int budget = NODE_BUDGET;

	/* The estimate takes time by the square of the size. */
	if (board->width * board->height > 36)
		budget /= 30;
	for (; budget > 0; slides += 2)
		if (within(board, goal, slides, TILESHIFT_GAP, &budget))
			return slides;
	return -1;
}

struct truth truth_of(const struct tileshift_board *board,
		      const struct tileshift_board *goal)
{
	struct truth truth = { .board = *board, .goal = *goal };
	unsigned int gap = puzzle_find(board, TILESHIFT_GAP);

	truth.check.solvable = puzzle_solvable(board, goal);
	truth.check.inversions = puzzle_inversions(board);
	truth.check.gap_row = board->height - gap / board->width;
	truth.length = truth.check.solvable ? shortest(board, goal) : -1;
	return truth;
}

const char *truth_report_head(const struct truth *truth)
{
	static _Thread_local char head[REPORT_ROOM];

	sprintf(head, "board: %s\nsize: %ux%u\n",
		puzzle_text(&truth->board).text, truth->board.width,
		truth->board.height);
	sprintf(strchr(head, '\0'),
		"inversions: %u\ngap_row: %u\nverdict: %s\n",
		truth->check.inversions, truth->check.gap_row,
		truth->check.solvable ? "solvable" : "unsolvable");
	return head;
}

/*
 * For a goal whose gap is in no corner, the tables measure to a board up to two
 * slides away and take those off again, so they may start below Manhattan.
 */
static unsigned int slack(const struct tileshift_board *goal)
{
	unsigned int gap = puzzle_find(goal, TILESHIFT_GAP);
	bool corner = gap == 0 || gap == 3 || gap == 12 || gap == 15;

	return goal->width == 4 && goal->height == 4 && !corner ? 4 : 0;
}

void expect_true_bound(unsigned int bound, const struct truth *truth)
{
	EXPECT_GE(bound + slack(&truth->goal),
		  puzzle_manhattan(&truth->board, &truth->goal));
	if (truth->length >= 0)
		EXPECT_LE(bound, truth->length);
}

void expect_true_report(const char *report, const struct truth *truth)
{
	const char *head = truth_report_head(truth);
	const char *rest = report + strlen(head);

	EXPECT_HAS(report, head);
	EXPECT_BYTES(report, head, strlen(head));
	if (!truth->check.solvable) {
		EXPECT_STR(rest, "status: unsolvable\n");
		return;
	}

	EXPECT_HAS(rest, "\nnodes: ");
	if (!strcmp(report_value(rest, "status"), "solved")) {
		expect_report_replays(rest, &truth->board, &truth->goal);
		expect_true_bound(atoi(report_value(rest, "length")), truth);
	} else {
		expect_true_bound(atoi(report_value(rest, "lower_bound")),
				  truth);
	}
}
