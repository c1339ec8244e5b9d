// SPDX-License-Identifier: GPL-2.0-only
/*
 * One side of the benchmark: worker BOARDS.tsv [TIER]
 *
 * With a tier it builds those tables and searches in this process; without, it
 * uses /dev/tileshift.  Then it waits, so that the two sides can take turns.
 * Each line "HEURISTIC MAX_NODES" on standard input makes it solve all boards,
 * print "LENGTH SOLVED NODES NANOSECONDS" for each, and then "end".  A solution
 * that does not replay, or is not as long as the file says, ends the program.
 */

#include <err.h>
#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <unistd.h>

#include "../../driver/puzzle/search.h"
#include "../../driver/puzzle/tables/tables.h"
#include "puzzle.h"

#define NO_TIMEOUT (3600 * NSEC_PER_SEC)

static struct ts_tables *tables;
static int device = -1;

/* puzzle.c reports a bad board through this, which test.c would supply. */
void __printf(3, 4) test_fail(const char *file, int line, const char *fmt, ...)
{
	va_list args;

	va_start(args, fmt);
	verrx(1, fmt, args);
}

static void solve_in_kernel(const struct tileshift_board *board,
			    const struct tileshift_board *goal,
			    struct tileshift_solve *solve)
{
	struct puzzle_text text = puzzle_text(board);

	if (write(device, text.text, strlen(text.text)) < 0 ||
	    ioctl(device, TILESHIFT_IOC_SET_GOAL, goal) ||
	    ioctl(device, TILESHIFT_IOC_SOLVE, solve))
		err(1, "%s", text.text);
}

static struct ts_board convert(const struct tileshift_board *from)
{
	struct ts_board board = { from->width, from->height, {} };

	memcpy(board.cells, from->cells, sizeof(board.cells));
	return board;
}

static void solve_here(const struct tileshift_board *board,
		       const struct tileshift_board *goal,
		       struct tileshift_solve *solve)
{
	struct ts_limits limits = { 0, solve->max_nodes, solve->timeout_ns };
	struct ts_board start = convert(board), end = convert(goal);
	struct ts_search *search;

	if (ts_search_choose(&start, solve->heuristic, tables) < 0)
		errx(1, "%ux%u has no tables", board->width, board->height);
	search = ts_search_create(&start, &end, solve->heuristic, tables);
	if (!search)
		errx(1, "out of memory");

	ts_search_resume(search);
	while (!solve->status)
		solve->status = ts_search_step(search, &limits);
	if (search->error)
		errx(1, "out of memory");

	solve->lower_bound = search->bound;
	solve->nodes = search->nodes;
	solve->elapsed_ns = search->elapsed_ns;
	memcpy(solve->slides, search->slides, sizeof(solve->slides));
	ts_search_destroy(search);
}

/* @row is a name, a goal, a board and perhaps its length, between tabs. */
static void solve_row(const char *row, struct tileshift_solve solve)
{
	char name[64], goal_name[16], text[TS_BOARD_TEXT_SIZE];
	struct tileshift_board board, goal;
	unsigned int known = 0;
	bool solved;

	if (sscanf(row, "%63[^\t]\t%15[^\t]\t%1023[^\t\r\n]\t%u", name,
		   goal_name, text, &known) < 3)
		errx(1, "not a name, a goal and a board between tabs: %s", row);

	board = puzzle_parse(text);
	goal = puzzle_goal(goal_name, board.width, board.height);
	if (!puzzle_solvable(&board, &goal))
		errx(1, "%s is not solvable", name);

	if (device >= 0)
		solve_in_kernel(&board, &goal, &solve);
	else
		solve_here(&board, &goal, &solve);

	solved = solve.status == TILESHIFT_STATUS_SOLVED;
	if (solved &&
	    !puzzle_replays(&board, &goal, solve.slides, solve.lower_bound))
		errx(1, "%s: the solution does not replay", name);
	if (known &&
	    (solved ? solve.lower_bound != known : solve.lower_bound > known))
		errx(1, "%s: %u slides, not %u", name, solve.lower_bound,
		     known);

	printf("%u %d %llu %llu\n", solve.lower_bound, solved, solve.nodes,
	       solve.elapsed_ns);
}

static void solve_all(const char *path, struct tileshift_solve request)
{
	FILE *boards = fopen(path, "r");
	char row[2048];

	/* The first line names the columns. */
	if (!boards || !fgets(row, sizeof(row), boards))
		errx(1, "cannot read %s", path);
	while (fgets(row, sizeof(row), boards))
		if (row[strspn(row, " \t\r\n")])
			solve_row(row, request);
	fclose(boards);
}

/* Print "NANOSECONDS - PEAK_KIB" for the 4x4 tables. */
static void build_tables(const char *name)
{
	u64 start = ktime_get_ns();
	struct rusage usage;
	enum ts_tier tier = 0;

	while (tier < TS_TIERS && strcmp(name, ts_tier_names[tier]))
		tier++;
	if (tier == TS_TIERS || ts_tables_create(tier, &tables) ||
	    ts_tables_build_4x4(tables))
		errx(1, "cannot build the tables '%s'", name);

	getrusage(RUSAGE_SELF, &usage);
	printf("%llu - %ld\n", ktime_get_ns() - start, usage.ru_maxrss);
}

int main(int argc, char **argv)
{
	struct tileshift_solve request = { .timeout_ns = NO_TIMEOUT };

	if (argc == 3) {
		build_tables(argv[2]);
	} else if (argc == 2) {
		device = open("/dev/tileshift", O_RDWR);
		if (device < 0)
			err(1, "/dev/tileshift");
	} else {
		errx(2, "usage: worker BOARDS.tsv [TIER]");
	}

	/* Output waits for the round's end: it costs the guest much time. */
	while (!fflush(stdout) &&
	       scanf("%u %llu", &request.heuristic, &request.max_nodes) == 2) {
		solve_all(argv[1], request);
		puts("end");
	}
	return 0;
}
