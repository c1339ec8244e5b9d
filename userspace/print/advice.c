// SPDX-License-Identifier: GPL-2.0-only
/* What to do about an answer that is no solution. */

#include "advice.h"
#include "output.h"
#include "puzzle/heuristic.h"
#include "puzzle/parity.h"
#include "puzzle/tables/recipes.h"

/* How far @tile would be from home if it stood in @cell. */
static int distance(const struct ts_heuristic *map, unsigned int tile,
		    unsigned int cell)
{
	return abs(map->home[tile].row - map->spot[cell].row) +
	       abs(map->home[tile].column - map->spot[cell].column);
}

/*
 * Choose two tiles whose exchange makes the board solvable.  Any two would do;
 * take those that it brings nearest to home, as the likeliest to be mixed up.
 */
static void choose_swap(const struct ts_board *board,
			const struct ts_board *goal, unsigned int swap[2])
{
	unsigned int size = ts_board_size(board), here, there;
	struct ts_heuristic map;
	int best = INT_MIN;

	ts_heuristic_init(&map, goal, false);
	for (here = 0; here < size; here++) {
		for (there = here + 1; there < size; there++) {
			unsigned int a = board->cells[here];
			unsigned int b = board->cells[there];
			int gain;

			if (a == TILESHIFT_GAP || b == TILESHIFT_GAP)
				continue;
			gain = distance(&map, a, here) -
			       distance(&map, a, there) +
			       distance(&map, b, there) -
			       distance(&map, b, here);
			if (gain <= best)
				continue;
			best = gain;
			swap[0] = min(a, b);
			swap[1] = max(a, b);
		}
	}
}

/* Find the ways out for @answer, which must be unsolvable. */
void advice_repair(const struct answer *answer, struct repair *repair)
{
	const struct ts_board *board = &answer->board;
	struct ts_board goal;
	enum goal_kind kind;

	choose_swap(board, &answer->goal, repair->swap);
	repair->goal_count = 0;
	for (kind = 0; kind < GOAL_BOARD; kind++) {
		goal_named(kind, board->width, board->height, &goal);
		if (ts_parity_solvable(board, &goal))
			repair->goals[repair->goal_count++] = kind;
	}
}

static void print_repair(const struct answer *answer)
{
	struct repair repair;
	unsigned int i;

	advice_repair(answer, &repair);
	printf("hint: swapping tiles %u and %u makes it solvable, but that is no legal slide\n",
	       repair.swap[0], repair.swap[1]);
	if (!repair.goal_count)
		return;
	printf("hint: as it is, it can reach");
	for (i = 0; i < repair.goal_count; i++)
		printf("%s --goal %s", i ? " and" : "",
		       goal_names[repair.goals[i]]);
	putchar('\n');
}

/* Print a hint, if @status is that of a limit which can be raised. */
void advice_higher_limit(const struct answer *answer, int status)
{
	if (status == TILESHIFT_STATUS_TIMEOUT)
		printf("hint: it %s for %.3g s; allow more with --timeout SECONDS\n",
		       answer->building ? "was building this shape's tables" :
					  "searched",
		       (double)answer->elapsed_ns / NSEC_PER_SEC);
	else if (status == TILESHIFT_STATUS_NODE_LIMIT)
		puts("hint: allow more nodes with --max-nodes");
	else if (status == TILESHIFT_STATUS_LENGTH_LIMIT &&
		 answer->lower_bound <= TILESHIFT_MAX_SLIDES)
		printf("hint: try --max-length %u or more\n",
		       answer->lower_bound);
}

/* The least tables that serve @board's shape, or TS_TIERS if none do. */
static enum ts_tier least_tier(const struct ts_board *board)
{
	const struct ts_recipe *recipe;
	enum ts_tier least = TS_TIERS;

	for (recipe = ts_recipes; recipe->width; recipe++)
		if (recipe->width == min(board->width, board->height) &&
		    recipe->height == max(board->width, board->height))
			least = min(least, recipe->tier);
	return least;
}

static void print_quicker_search(const struct answer *answer,
				 const struct request *request)
{
	const struct ts_board *board = &answer->board;
	bool is_4x4 = board->width == 4 && board->height == 4;
	enum ts_tier tier = least_tier(board);
	unsigned int wanted = request->search.heuristic;

	if (wanted == TILESHIFT_HEURISTIC_MANHATTAN ||
	    (wanted == TILESHIFT_HEURISTIC_LINEAR_CONFLICT &&
	     tier == TS_TIER_SMALL))
		puts("hint: --heuristic auto needs fewer nodes");
	else if (is_4x4 && request->engine.user)
		puts("hint: the larger the --tables, the fewer nodes a 4x4 board needs");
	else if (is_4x4)
		puts("hint: the larger the tables (tileshift load --tables), the fewer nodes it needs");
	else if (tier < TS_TIERS && !answer->with_tables)
		printf("hint: this shape needs far fewer nodes with %s--tables %s\n",
		       request->engine.user ? "" : "tileshift load ",
		       ts_tier_names[tier]);
}

/* Print "hint:" lines, if @answer calls for any. */
void advice_print(const struct answer *answer, const struct request *request)
{
	if (answer->status == TILESHIFT_STATUS_UNSOLVABLE)
		print_repair(answer);
	if (!answer_stopped(answer))
		return;

	printf("hint: it is proved that no solution has fewer than %u slide%s\n",
	       answer->lower_bound, plural(answer->lower_bound));
	advice_higher_limit(answer, answer->status);
	if (answer->status != TILESHIFT_STATUS_LENGTH_LIMIT)
		print_quicker_search(answer, request);
	puts("hint: 'tileshift solve --fast' gives a solution at once, maybe not a shortest");
}
