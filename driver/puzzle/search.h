/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * A search for a shortest solution, run in short steps:
 *
 *	ts_search_resume(search);
 *	while (!(status = ts_search_step(search, &limits)))
 *		let other work run, or break off;
 *
 * All of its state is on the heap, so it can be left between any two steps and
 * resumed later.  Where it was left never changes what it finds.
 */
#ifndef TILESHIFT_PUZZLE_SEARCH_H
#define TILESHIFT_PUZZLE_SEARCH_H

#include "board.h"

struct ts_tables;

/**
 * struct ts_limits - where a search stops, as totals over its whole life
 * @max_length: the longest solution wanted; zero means %TILESHIFT_MAX_SLIDES,
 *	and it must not be more
 * @max_nodes: zero means no limit
 * @timeout_ns: always applies
 */
struct ts_limits {
	unsigned int max_length;
	u64 max_nodes;
	u64 timeout_ns;
};

/**
 * struct ts_search - what every kind of search has; each embeds it
 * @advance: expand about @nodes more nodes.  Returns early on setting @solved
 *	or raising @bound.
 * @destroy: free the search
 * @heuristic: the one in use, never %TILESHIFT_HEURISTIC_AUTO
 * @bound: the length being tried; it is proven that no solution is shorter
 * @solved: the first @bound @slides are a solution
 * @error: zero, or -ENOMEM if the last @advance could not go on
 * @nodes: boards expanded
 * @elapsed_ns: time spent on setting it up and on its steps
 * @counted_until_ns: the clock when @elapsed_ns was last brought up to date
 * @slides: the tile that moves at each step
 */
struct ts_search {
	void (*advance)(struct ts_search *search, unsigned int nodes);
	void (*destroy)(struct ts_search *search);
	enum tileshift_heuristic heuristic;
	unsigned int bound;
	bool solved;
	int error;
	u64 nodes;
	u64 elapsed_ns;
	u64 counted_until_ns;
	u8 slides[TILESHIFT_MAX_SLIDES];
};

int ts_search_choose(const struct ts_board *board,
		     enum tileshift_heuristic wanted,
		     const struct ts_tables *tables);
struct ts_search *ts_search_create(const struct ts_board *board,
				   const struct ts_board *goal,
				   enum tileshift_heuristic heuristic,
				   const struct ts_tables *tables);
void ts_search_destroy(struct ts_search *search);
void ts_search_resume(struct ts_search *search);
int ts_search_step(struct ts_search *search, const struct ts_limits *limits);
const char *ts_status_name(enum tileshift_status status);

#endif /* TILESHIFT_PUZZLE_SEARCH_H */
