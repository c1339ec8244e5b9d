// SPDX-License-Identifier: GPL-2.0-only
/*
 * One case for each line of a file of boards with known answers; see run-boards,
 * which turns its options into the environment variables read here.
 */

#include <limits.h>

#include "device.h"
#include "task.h"

#define UNSOLVABLE "unsolvable"

struct known_board {
	struct test_case test; /* first, so that test_current() leads here */
	char name[128];
	char goal[16];
	char board[sizeof(struct puzzle_text)];
	char length[16];
};

/* Send a file as a user would.  Return whether cat succeeded. */
static bool cat_file(const char *folder, const char *name)
{
	char path[PATH_MAX];
	int wait_status;
	pid_t child;

	snprintf(path, sizeof(path), "%s/%s", folder, name);
	test_input("cat %s > " DEVICE, path);
	EXPECT_OK(access(path, R_OK));
	child = test_fork();
	if (!child)
		EXPECT_OK(execlp("sh", "sh", "-c", "cat \"$0\" > " DEVICE, path,
				 NULL));
	EXPECT_OK(waitpid(child, &wait_status, 0));
	return !wait_status;
}

static void expect_true_bound(const struct known_board *known,
			      const char *report, unsigned int manhattan)
{
	int lower_bound = atoi(report_value(report, "lower_bound"));

	EXPECT_LE(lower_bound, atoi(known->length));
	EXPECT_GE(lower_bound, manhattan);
}

static bool may_stop(const struct known_board *known)
{
	const char *from = getenv("BOARDS_MAY_STOP");

	return from && atoi(known->length) >= atoi(from);
}

static void expect_answer(const struct known_board *known, const char *report,
			  const struct tileshift_board *board,
			  const struct tileshift_board *goal)
{
	EXPECT_STR(report_value(report, "board"), known->board);
	if (!strcmp(known->length, UNSOLVABLE)) {
		EXPECT_HAS(report, "verdict: unsolvable\nstatus: unsolvable\n");
	} else if (strstr(report, "status: timeout\n") && may_stop(known)) {
		expect_true_bound(known, report, puzzle_manhattan(board, goal));
	} else {
		EXPECT_HAS(report, "verdict: solvable\nstatus: solved\n");
		EXPECT_STR(report_value(report, "length"), known->length);
		expect_report_replays(report, board, goal);
	}
}

static void print_outcome(const struct known_board *known, const char *report,
			  uint64_t elapsed_ns)
{
	static const char *const keys[] = { "status", "length", "lower_bound",
					    "nodes", "error" };
	size_t i;

	printf("# board %s ms=%llu", known->name, elapsed_ns / MILLISECOND);
	for (i = 0; i < ARRAY_SIZE(keys); i++)
		if (strcmp(report_value(report, keys[i]), "(none)"))
			printf(" %s=%s", keys[i],
			       report_value(report, keys[i]));
	printf("\n");
}

static void run_board(void)
{
	const struct known_board *known = (const void *)test_current();
	bool damaged = !strcmp(known->name, getenv("BOARDS_REFUSED") ?: "");
	struct tileshift_board board = puzzle_parse(known->board);
	struct tileshift_board goal = puzzle_goal(known->goal, board.width,
						  board.height);
	const char *report, *folder = getenv("BOARDS_FOLDER");
	uint64_t start;
	int fd;

	/* The driver's own time limit is the one that counts. */
	test_time_limit(0);
	if (folder)
		EXPECT_EQ(cat_file(folder, known->name), !damaged);
	else
		device_send(device_open(O_WRONLY), &board);

	fd = device_open(O_RDONLY);
	if (strcmp(known->goal, "last"))
		device_set_goal(fd, &goal);
	start = task_now_ns();
	report = device_report(fd);
	if (damaged)
		EXPECT_HAS(report, "status: invalid\nerror: ");
	else
		expect_answer(known, report, &board, &goal);
	print_outcome(known, report, task_now_ns() - start);
}

static bool register_board(const char *line)
{
	struct known_board *known = calloc(1, sizeof(*known));

	if (!known ||
	    sscanf(line, "%127[^\t]\t%15s\t%1024[^\t]\t%15s", known->name,
		   known->goal, known->board, known->length) != 4)
		return false;
	known->test.name = known->name;
	known->test.run = run_board;
	test_register(&known->test);
	return true;
}

static void __attribute__((constructor)) register_boards(void)
{
	const char *path = getenv("BOARDS") ?: "$BOARDS";
	FILE *file = fopen(path, "r");
	unsigned int number = 0;
	char line[2048];

	if (!file) {
		perror(path);
		exit(EXIT_FAILURE);
	}
	while (fgets(line, sizeof(line), file)) {
		if (!number++ && !strncmp(line, "name\t", 5))
			continue;
		if (*line == '\n' || register_board(line))
			continue;
		printf("not ok - line %u lacks a name, goal, board or length\n",
		       number);
		exit(EXIT_FAILURE);
	}
	fclose(file);
}
