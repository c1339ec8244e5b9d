// SPDX-License-Identifier: GPL-2.0-only
/* Lab 4: the search.  Any shortest solution will do, at any count of nodes. */

#include "lab.h"
#include "support.h"
#include "task.h"

#define TRACING "/sys/kernel/tracing/"
/* The 3x2 board that is farthest from the goal. */
#define BOARD_SMALL "4 5 0/1 2 3"
#define SMALL_LENGTH 21

static void expect_shortest(const struct tileshift_solve *result,
			    const char *text, unsigned int length)
{
	struct tileshift_board board = puzzle_parse(text);
	struct tileshift_board goal = puzzle_goal("last", board.width,
						  board.height);

	expect_solution(result, &board, &goal);
	EXPECT_EQ(result->length, length);
}

static void solve_both_ways(const char *text, unsigned int length)
{
	struct tileshift_solve result;
	int fd = device_with(text);

	result = device_solve(fd, .heuristic = TILESHIFT_HEURISTIC_MANHATTAN);
	expect_shortest(&result, text, length);
	result = device_solve(fd);
	expect_shortest(&result, text, length);
}

TEST(shortest)
{
	solve_both_ways("1 2/3 0", 0);
	solve_both_ways(BOARD_C, 2);
	solve_both_ways("0 3/2 1", 6);
	solve_both_ways(BOARD_SMALL, SMALL_LENGTH);
	solve_both_ways("2 1 3/4 5 6/8 7 0", 22);
}

/* The gap snakes over a 16x16 board, moving each tile by one cell. */
TEST(deep_path)
{
	struct tileshift_board board = puzzle_goal("last", 16, 16);
	struct tileshift_solve result;
	int step;

	for (step = 1; step < 256; step++) {
		int row = 15 - step / 16;
		int column = row % 2 ? 15 - step % 16 : step % 16;

		EXPECT(puzzle_slide(&board, board.cells[16 * row + column]));
	}
	result = device_solve(device_with(puzzle_text(&board).text));
	expect_shortest(&result, puzzle_text(&board).text, 255);
}

/* Every tile is far from home, so even the estimate is over 512 slides. */
static struct tileshift_board far_board(void)
{
	struct tileshift_board board = puzzle_goal("last", 16, 16);
	int cell;

	/* 126 swaps: an even number, which keeps it solvable. */
	for (cell = 0; cell < 126; cell++) {
		board.cells[cell] = 255 - cell;
		board.cells[254 - cell] = cell + 1;
	}
	return board;
}

TEST(length_limit)
{
	struct tileshift_board far = far_board();
	int fd = device_with(BOARD_SMALL);
	struct tileshift_solve result;

	result = device_solve(fd, .max_length = SMALL_LENGTH - 1);
	EXPECT_EQ(result.status, TILESHIFT_STATUS_LENGTH_LIMIT);
	EXPECT_EQ(result.lower_bound, SMALL_LENGTH);
	result = device_solve(fd, .max_length = SMALL_LENGTH);
	expect_shortest(&result, BOARD_SMALL, SMALL_LENGTH);

	lab_rule("LENGTH_LIMIT comes before SOLVED");
	EXPECT_EQ(device_solve(fd, .max_length = 1).status,
		  TILESHIFT_STATUS_LENGTH_LIMIT);

	lab_rule("a max_length of zero means TILESHIFT_MAX_SLIDES");
	device_send(fd, &far);
	EXPECT_EQ(device_solve(fd, .max_nodes = 1).status,
		  TILESHIFT_STATUS_LENGTH_LIMIT);
}

TEST(node_limit)
{
	int fd = device_with(BOARD_HOPELESS);
	struct tileshift_solve result = device_solve(fd, .max_nodes = 1000);

	EXPECT_EQ(result.status, TILESHIFT_STATUS_NODE_LIMIT);
	lab_rule("ida_advance() returns after about the nodes asked for");
	EXPECT_GE(result.nodes, 1000);
	EXPECT_LE(result.nodes, 1000 + 1024);

	lab_rule("NODE_LIMIT comes before TIMEOUT, and after SOLVED");
	EXPECT_EQ(device_solve(fd, .max_nodes = 1, .timeout_ns = 1).status,
		  TILESHIFT_STATUS_NODE_LIMIT);
	device_write(fd, BOARD_C);
	device_solve(fd);
	EXPECT_EQ(device_solve(fd, .max_nodes = 1).status,
		  TILESHIFT_STATUS_SOLVED);
}

TEST(timeout)
{
	const uint64_t limit = 50 * MILLISECOND;
	int fd = device_with(BOARD_HOPELESS);
	struct tileshift_solve result = device_solve(fd, .timeout_ns = limit);

	EXPECT_EQ(result.status, TILESHIFT_STATUS_TIMEOUT);
	lab_rule("the time limit is reached when elapsed_ns reaches it");
	EXPECT_GE(result.elapsed_ns, limit);

	lab_rule("TIMEOUT comes after SOLVED");
	device_write(fd, BOARD_C);
	device_solve(fd);
	EXPECT_EQ(device_solve(fd, .timeout_ns = 1).status,
		  TILESHIFT_STATUS_SOLVED);
}

TEST(resume)
{
	struct tileshift_solve result = {};
	int fd = device_with(BOARD_SMALL);

	test_context("max_nodes raised by 17 at a time");
	do {
		result = device_solve(fd, .max_nodes = result.nodes + 17);
		EXPECT_LE(result.lower_bound, SMALL_LENGTH);
	} while (result.status == TILESHIFT_STATUS_NODE_LIMIT);
	expect_shortest(&result, BOARD_SMALL, SMALL_LENGTH);
}

/* The parent wakes during the search only if the search lets it. */
TEST(shares_cpu)
{
	int fd = device_with(BOARD_HOPELESS);
	bool *returned = test_shared(sizeof(*returned));
	uint64_t step_ns = device_solve(fd, .max_nodes = 512).elapsed_ns;
	pid_t child;

	lab_rule("call cond_resched() after every step of the search");
	outrank_others();
	child = test_fork();
	if (!child) {
		device_solve(fd, .timeout_ns = 4000 * MILLISECOND);
		*returned = true;
		_exit(0);
	}
	task_expect_cpu_shared(returned, 400, 20 + 3 * step_ns / MILLISECOND);
	EXPECT_EQ(*returned, false);
	task_stop(child);
}

TEST(signals)
{
	/* With this heuristic even a slow search takes short steps. */
	struct tileshift_solve solve = {
		.heuristic = TILESHIFT_HEURISTIC_MANHATTAN,
		.timeout_ns = 500 * MILLISECOND,
	};
	int fd = device_with(BOARD_HOPELESS);

	lab_rule("return -ERESTARTSYS between steps, if any signal is pending");
	EXPECT_INTERRUPTIBLE(ioctl(fd, TILESHIFT_IOC_SOLVE, &solve));
}

TEST(tracepoints)
{
	char bounds[256] = "";
	FILE *trace;

	EXPECT_EQ(system("echo 1 >" TRACING
			 "events/tileshift/tileshift_bound/enable"),
		  0);
	device_solve(device_with(BOARD_SMALL),
		     .heuristic = TILESHIFT_HEURISTIC_MANHATTAN);
	trace = popen("grep -o 'bound=[0-9]*' " TRACING "trace | xargs", "r");
	EXPECT(trace && fgets(bounds, sizeof(bounds), trace));
	EXPECT_HAS(bounds,
		   "bound=7 bound=9 bound=11 bound=13 bound=15 bound=17");
	EXPECT_HAS(bounds, "bound=17 bound=19 bound=21\n");
}
