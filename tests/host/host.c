// SPDX-License-Identifier: GPL-2.0-only
/* What the sweeps share. */

#include "host.h"
#include "../../driver/puzzle/tables/shape.h"

#define DISTANCES "tests/boards/distances.txt"

struct ts_tables *host_tables(enum ts_tier tier)
{
	struct ts_tables *tables;
	unsigned int i;

	EXPECT_EQ(ts_tables_create(tier, &tables), 0);
	for (i = 0; i < tables->count; i++) {
		struct ts_recipe *recipe = malloc(sizeof(*recipe));

		*recipe = *tables->shapes[i].recipe;
		recipe->plain_nodes = 0;
		tables->shapes[i].recipe = recipe;
	}
	return tables;
}

struct ts_board host_board(const struct tileshift_board *board)
{
	struct ts_board copy = { board->width, board->height, {} };

	memcpy(copy.cells, board->cells, sizeof(copy.cells));
	return copy;
}

void host_input(const struct tileshift_board *board,
		const struct tileshift_board *goal)
{
	test_input("%s, goal %s", puzzle_text(board).text,
		   puzzle_text(goal).text);
}

unsigned int host_solve(const struct tileshift_board *board,
			const struct tileshift_board *goal,
			enum tileshift_heuristic heuristic,
			const struct ts_tables *tables)
{
	const struct ts_board start = host_board(board), end = host_board(goal);
	const struct ts_limits limits = { .timeout_ns = UINT64_MAX };
	struct ts_search *search;
	unsigned int length;
	int status;

	search = ts_search_create(&start, &end, heuristic, tables);
	EXPECT(search);
	ts_search_resume(search);
	do {
		status = ts_search_step(search, &limits);
	} while (!status);

	EXPECT_EQ(status, TILESHIFT_STATUS_SOLVED);
	length = search->bound;
	EXPECT(puzzle_replays(board, goal, search->slides, length));
	ts_search_destroy(search);
	return length;
}

void expect_published_counts(unsigned int width, unsigned int height,
			     const unsigned int *counts, unsigned int distances)
{
	char name[16], line[1024], *next;
	FILE *file = fopen(DISTANCES, "r");
	unsigned int distance;

	test_input(DISTANCES);
	EXPECT(file);
	sprintf(name, "%ux%u ", min(width, height), max(width, height));
	do {
		EXPECT(fgets(line, sizeof(line), file));
	} while (strncmp(line, name, strlen(name)));
	fclose(file);

	next = line + strlen(name);
	for (distance = 0; distance < distances; distance++) {
		test_context("%sat distance %u", name, distance);
		EXPECT_EQ(counts[distance], strtoul(next, &next, 10));
	}
	EXPECT_STR(next, "\n");
}
