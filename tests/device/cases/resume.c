// SPDX-License-Identifier: GPL-2.0-only
/* The search keeps its place, and how often it stops changes nothing. */

#include "device.h"
#include "task.h"

/* A 4x4 board that takes thousands of nodes, and its undisturbed search. */
struct job {
	struct tileshift_board board;
	struct tileshift_solve alone;
	uint32_t heuristic;
	int fd;
};

static struct job find_job(uint32_t heuristic, const char *goal_name)
{
	struct job job = { .heuristic = heuristic, .fd = device_open(O_RDWR) };
	struct tileshift_board goal = puzzle_goal(goal_name, 4, 4);
	unsigned int slides = 24;
	uint64_t seed = 5;

	test_context("heuristic %u, goal %s", heuristic, goal_name);
	device_set_goal(job.fd, &goal);
	do {
		job.board = puzzle_walk(&goal, slides++, &seed);
		device_send(job.fd, &job.board);
		job.alone = device_solve(job.fd, .heuristic = heuristic,
					 .max_nodes = 12000);
	} while (!job.alone.length || job.alone.nodes < 3000);

	expect_solution(&job.alone, &job.board, &goal);
	return job;
}

static void expect_as_if_alone(const struct job *job,
			       const struct tileshift_solve *result)
{
	EXPECT_EQ(result->status, TILESHIFT_STATUS_SOLVED);
	EXPECT_EQ(result->nodes, job->alone.nodes);
	EXPECT_BYTES(result->slides, job->alone.slides, sizeof(result->slides));
}

/* Raise one limit a little at a time, as a tool that shows progress does. */
static void stop_at_limit(const struct job *job, enum tileshift_status limit)
{
	struct tileshift_solve last = {},
			       next = { .heuristic = job->heuristic };
	unsigned int stops = 0;

	device_send(job->fd, &job->board);
	for (;; stops++) {
		if (limit == TILESHIFT_STATUS_NODE_LIMIT)
			next.max_nodes = last.nodes + 1 + stops;
		else if (limit == TILESHIFT_STATUS_TIMEOUT)
			next.timeout_ns = last.elapsed_ns + 1;
		else
			next.max_length = last.lower_bound ?: 1;

		next = device_solve_with(job->fd, next);
		EXPECT_GE(next.nodes, last.nodes);
		EXPECT_GE(next.lower_bound, last.lower_bound);
		EXPECT_LE(next.lower_bound, job->alone.length);
		if (next.status != limit)
			break;
		last = next;
	}
	EXPECT_GE(stops, 1);
	expect_as_if_alone(job, &next);
}

static void stop_at_each_limit(const struct job *job)
{
	stop_at_limit(job, TILESHIFT_STATUS_NODE_LIMIT);
	stop_at_limit(job, TILESHIFT_STATUS_TIMEOUT);
	stop_at_limit(job, TILESHIFT_STATUS_LENGTH_LIMIT);
}

/* A fast machine may finish between two signals, so go on until some hit. */
static void stop_at_signals(const struct job *job)
{
	unsigned int interruptions = 0;

	task_rain_signals(0);
	while (interruptions < 5) {
		struct tileshift_solve solve = { .heuristic = job->heuristic };

		device_send(job->fd, &job->board);
		while (ioctl(job->fd, TILESHIFT_IOC_SOLVE, &solve)) {
			EXPECT_EQ(errno, EINTR);
			interruptions++;
		}
		expect_as_if_alone(job, &solve);
	}
}

static void restart_after_signals(const struct job *job)
{
	task_rain_signals(SA_RESTART);
	do {
		struct tileshift_solve solve;

		device_send(job->fd, &job->board);
		solve = device_solve(job->fd, .heuristic = job->heuristic);
		expect_as_if_alone(job, &solve);
	} while (task_signals_caught() < 10);
}

static void stop_in_every_way(uint32_t heuristic, const char *goal)
{
	struct job job = find_job(heuristic, goal);
	pid_t child;

	stop_at_each_limit(&job);
	child = test_fork();
	if (!child) {
		stop_at_signals(&job);
		exit(EXIT_SUCCESS);
	}
	test_join(child);
	restart_after_signals(&job);
}

TEST(resume_manhattan_after_limits_and_signals)
{
	stop_in_every_way(TILESHIFT_HEURISTIC_MANHATTAN, "first");
}

TEST(resume_linear_conflict_after_limits_and_signals)
{
	stop_in_every_way(TILESHIFT_HEURISTIC_LINEAR_CONFLICT, "last");
}

TEST(tables_resume_after_limits_and_signals)
{
	stop_in_every_way(TILESHIFT_HEURISTIC_TABLES, "last");
}

TEST(tables_resume_for_the_snail_goal)
{
	stop_in_every_way(TILESHIFT_HEURISTIC_TABLES, "snail");
}

TEST(resume_a_read_after_signals)
{
	struct job job = find_job(TILESHIFT_HEURISTIC_AUTO, "last");
	char *alone = strdup(device_report(job.fd));
	unsigned int interruptions = 0;

	task_rain_signals(0);
	while (interruptions < 5) {
		char report[1024] = "";

		device_send(job.fd, &job.board);
		while (read(job.fd, report, sizeof(report) - 1) < 0) {
			EXPECT_EQ(errno, EINTR);
			interruptions++;
		}
		EXPECT_STR(report, alone);
	}
}

/* With a limit of one node, a search shows the total that it has kept. */
static bool kept_its_place(int fd, uint32_t heuristic)
{
	bool kept = device_solve(fd, .heuristic = heuristic, .max_nodes = 1)
			    .nodes >= 2000;

	device_solve(fd, .heuristic = heuristic, .max_nodes = 2000);
	return kept;
}

TEST(resume_until_the_board_goal_or_heuristic_is_new)
{
	struct tileshift_board goal = puzzle_goal("first", 5, 5);
	int fd = device_with(BOARD_HOPELESS);

	EXPECT(!kept_its_place(fd, TILESHIFT_HEURISTIC_MANHATTAN));
	device_check(fd);
	device_board(fd);
	device_fault(fd);
	EXPECT(kept_its_place(fd, TILESHIFT_HEURISTIC_MANHATTAN));

	EXPECT(!kept_its_place(fd, TILESHIFT_HEURISTIC_AUTO));
	device_set_goal(fd, &goal);
	EXPECT(!kept_its_place(fd, TILESHIFT_HEURISTIC_AUTO));
	device_write(fd, BOARD_HOPELESS);
	EXPECT(!kept_its_place(fd, TILESHIFT_HEURISTIC_AUTO));
}
