// SPDX-License-Identifier: GPL-2.0-only
/*
 * Building a shape's tables inside searches, also when it goes wrong.  Each
 * case has shapes that no other has built since the module was loaded.
 */

#include "guest.h"
#include "inject.h"
#include "task.h"

#define BUILDERS 6

static int open_with_random_board(unsigned int width, unsigned int height)
{
	struct tileshift_board board, goal = puzzle_goal("last", width, height);
	uint64_t seed = setting("SEED", 1);
	int fd = device_open(O_RDWR);

	do {
		board = puzzle_shuffled(width, height, &seed);
	} while (!puzzle_solvable(&board, &goal) ||
		 puzzle_manhattan(&board, &goal) < 2 * width * height);
	device_send(fd, &board);
	return fd;
}

/* @result is what a search gets that finds the tables built. */
static void expect_repeatable(struct tileshift_solve result, unsigned int width,
			      unsigned int height)
{
	int fd = open_with_random_board(width, height);
	struct tileshift_solve again = device_solve(fd);

	EXPECT_EQ(again.status, TILESHIFT_STATUS_SOLVED);
	result.elapsed_ns = again.elapsed_ns;
	EXPECT_BYTES(&result, &again, sizeof(result));
	close(fd);
}

/* Each call fails a later allocation than the last, until one gets through. */
static void fail_builds(unsigned int width, unsigned int height)
{
	int fd = open_with_random_board(width, height);
	struct tileshift_solve solve = {};
	unsigned int nth;

	for (nth = 1;; nth++) {
		int ret;

		inject_at(nth);
		ret = ioctl(fd, TILESHIFT_IOC_SOLVE, &solve);
		inject_stop();
		if (!ret)
			break;
		EXPECT_EQ(errno, ENOMEM);
	}
	printf("# %ux%u: %u calls refused\n", width, height, nth - 1);
	EXPECT_GE(nth, 8);
	expect_repeatable(solve, width, height);
}

TEST(building_goes_on_after_failed_allocations)
{
	module_remove();
	module_use("small");
	inject_choose(ALL_LATER_ALLOCATIONS);
	fail_builds(5, 2);
	fail_builds(3, 4);
}

TEST(building_is_shared_by_a_crowd_under_signals_and_kills)
{
	struct tileshift_solve *results =
		test_shared(BUILDERS * sizeof(*results));
	unsigned int i, height = scaled(6, 8);
	pid_t builders[BUILDERS];

	module_use("small");
	for (i = 0; i < BUILDERS; i++) {
		int fd = open_with_random_board(2, height);

		builders[i] = test_fork();
		if (builders[i]) {
			close(fd);
			continue;
		}
		task_rain_signals(i % 4 < 2 ? SA_RESTART : 0);
		while (ioctl(fd, TILESHIFT_IOC_SOLVE, &results[i]))
			EXPECT_EQ(errno, EINTR);
		_exit(EXIT_SUCCESS);
	}

	for (i = 0; i < BUILDERS; i += 2) {
		usleep(20000);
		EXPECT_OK(kill(builders[i], SIGKILL));
		EXPECT_OK(waitpid(builders[i], NULL, 0));
	}
	for (i = 1; i < BUILDERS; i += 2) {
		test_join(builders[i]);
		expect_repeatable(results[i], 2, height);
	}
}

/* The kmemleak scan that follows shows that the scratch space was freed. */
TEST(building_that_is_unfinished_does_not_keep_the_module)
{
	struct tileshift_solve solve;
	int fd;

	module_use("small");
	fd = open_with_random_board(5, 3);
	solve = device_solve(fd, .max_nodes = 4000);
	solve = device_solve(fd,
			     .timeout_ns = solve.elapsed_ns + 50 * MILLISECOND);
	EXPECT_EQ(solve.status, TILESHIFT_STATUS_TIMEOUT);
	EXPECT_EQ(solve.nodes, 4000);
	close(fd);
	module_remove();
}
