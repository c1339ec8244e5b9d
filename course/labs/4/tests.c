// SPDX-License-Identifier: GPL-2.0-only
/* Lab 4: the search.  Any shortest solution will do, at any count of nodes. */

#include <sys/time.h>
#include <sys/wait.h>

#include "support.h"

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

TEST(length_limit)
{
	int fd = device_with(BOARD_SMALL);
	struct tileshift_solve result;

	result = device_solve(fd, .max_length = SMALL_LENGTH - 1);
	EXPECT_EQ(result.status, TILESHIFT_STATUS_LENGTH_LIMIT);
	EXPECT_EQ(result.lower_bound, SMALL_LENGTH);
	result = device_solve(fd, .max_length = SMALL_LENGTH);
	expect_shortest(&result, BOARD_SMALL, SMALL_LENGTH);
}

TEST(node_limit)
{
	int fd = device_with(BOARD_HOPELESS);

	EXPECT_EQ(device_solve(fd, .max_nodes = 1000).status,
		  TILESHIFT_STATUS_NODE_LIMIT);
}

TEST(timeout)
{
	int fd = device_with(BOARD_HOPELESS);

	EXPECT_EQ(device_solve(fd, .timeout_ns = 50 * MILLISECOND).status,
		  TILESHIFT_STATUS_TIMEOUT);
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
	pid_t child = test_fork();

	if (!child) {
		device_solve(fd, .timeout_ns = 4000 * MILLISECOND);
		*returned = true;
		_exit(0);
	}
	test_context("a four-second search, and a task that wakes meanwhile");
	pause_ms(200);
	EXPECT_EQ(*returned, false);
	kill(child, SIGKILL);
	waitpid(child, NULL, 0);
}

static void alarm_in_ms(unsigned int milliseconds, int flags)
{
	struct sigaction action = { .sa_handler = ignore_signal };
	struct itimerval timer = { .it_value.tv_usec = 1000 * milliseconds };

	action.sa_flags = flags;
	EXPECT_OK(sigaction(SIGALRM, &action, NULL));
	EXPECT_OK(setitimer(ITIMER_REAL, &timer, NULL));
}

TEST(signals)
{
	struct tileshift_solve solve = { .timeout_ns = 500 * MILLISECOND };
	int fd = device_with(BOARD_HOPELESS);

	test_context("a signal during the search");
	alarm_in_ms(50, 0);
	EXPECT_ERRNO(ioctl(fd, TILESHIFT_IOC_SOLVE, &solve), EINTR);

	test_context("a signal whose handler has SA_RESTART");
	solve.timeout_ns = 300 * MILLISECOND;
	alarm_in_ms(50, SA_RESTART);
	EXPECT_OK(ioctl(fd, TILESHIFT_IOC_SOLVE, &solve));
	EXPECT_EQ(solve.status, TILESHIFT_STATUS_TIMEOUT);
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
	EXPECT_HAS(bounds, "bound=17 bound=19 bound=21\n");
}
