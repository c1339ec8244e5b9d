// SPDX-License-Identifier: GPL-2.0-only
/*
 * Seeded random system calls on a few files of a few users.  Every result,
 * errno included, is compared with the model's.
 */

#include "model.h"

#include "guest.h"
#include "inputs.h"

#define FILES 4
#define FIRST_UID 7000
#define SHORT_RUN 2000
#define NODE_SLACK 1024
#define BAD_POINTER ((void *)16)

static unsigned long statuses[TILESHIFT_STATUS_LENGTH_LIMIT + 1];
static unsigned long reports;

/* Returns whether the call was meant to succeed. */
static bool expect_errno(long ret, int error)
{
	EXPECT_ERRNO(ret, -error);
	return !error;
}

/* Any question may come with a pointer that its answer cannot be copied to. */
static bool ask(struct model *file, unsigned long request, void *answer,
		int error)
{
	if (one_in(16))
		return expect_errno(ioctl(file->fd, request, BAD_POINTER),
				    error ?: -EFAULT);
	memset(answer, POISON, _IOC_SIZE(request));
	return expect_errno(ioctl(file->fd, request, answer), error);
}

static void call_open(struct model *file)
{
	static const int modes[] = { O_RDWR, O_RDWR, O_RDONLY, O_WRONLY };
	static const int extras[] = { 0, O_TRUNC, O_APPEND, O_NONBLOCK };
	int flags = modes[roll(ARRAY_SIZE(modes))];

	if (file->fd)
		EXPECT_OK(close(file->fd));
	flags |= extras[roll(ARRAY_SIZE(extras))];
	model_open(file, flags, roll(MODEL_USERS));
	EXPECT_OK(seteuid(FIRST_UID + file->user));
	file->fd = device_open(flags);
	EXPECT_OK(seteuid(0));
}

static void call_write(struct model *file)
{
	static char text[TEXT_ROOM];
	unsigned int left = random_text(text, &file->goal);
	const char *piece = text;

	test_input_bytes(text, left);
	do {
		unsigned int count = one_in(2) ? left : roll(left + 1);
		int error = model_write(file, piece, count);
		ssize_t ret = write(file->fd, piece, count);

		if (expect_errno(ret, error))
			EXPECT_EQ(ret, count);
		piece += count;
		left -= count;
	} while (left);
}

/* What every report must begin with; all of it, unless there is a puzzle. */
static const char *report_start(struct model *file, int error,
				const struct truth *truth)
{
	static char text[REPORT_ROOM];
	struct tileshift_fault fault;

	if (!error)
		return truth_report_head(truth);
	if (model_fault(file, &fault))
		return "status: empty\n";
	sprintf(text, "status: invalid\nerror: %s\n", fault.message);
	return text;
}

static void call_read(struct model *file)
{
	size_t used = strlen(file->report), room = REPORT_ROOM - 1 - used;
	size_t count = one_in(2) ? room : 1 + roll(64);
	ssize_t ret = read(file->fd, file->report + used, count);
	struct truth truth;
	const char *start;
	int error;

	if (!expect_errno(ret, file->mode == O_WRONLY ? -EBADF : 0))
		return;
	file->report[used + ret] = '\0';

	error = model_puzzle(file, &truth);
	if (!used && !error && truth.check.solvable) {
		model_search(file, TILESHIFT_HEURISTIC_AUTO);
		file->nodes_exact = false;
	}

	start = report_start(file, error, &truth);
	EXPECT_BYTES(file->report, start, min(used + ret, strlen(start)));
	if ((size_t)ret == count)
		return;
	if (error)
		EXPECT_STR(file->report, start);
	else
		expect_true_report(file->report, &truth);
	reports++;
}

static void call_check(struct model *file)
{
	struct tileshift_check got;
	struct truth truth;

	if (ask(file, TILESHIFT_IOC_CHECK, &got, model_puzzle(file, &truth)))
		EXPECT_BYTES(&got, &truth.check, sizeof(got));
}

static void call_get_board(struct model *file)
{
	struct tileshift_board got, want;

	if (ask(file, TILESHIFT_IOC_GET_BOARD, &got, model_board(file, &want)))
		EXPECT_BYTES(&got, &want, sizeof(got));
}

static void call_get_fault(struct model *file)
{
	struct tileshift_fault got, want;

	if (ask(file, TILESHIFT_IOC_GET_FAULT, &got, model_fault(file, &want)))
		EXPECT_BYTES(&got, &want, sizeof(got));
}

static void call_set_goal(struct model *file)
{
	struct tileshift_board goal = {};

	if (one_in(2)) {
		if (one_in(2))
			model_board(file, &goal);
		goal = random_goal(&goal);
	}
	device_set_goal(file->fd, &goal);
	model_set_goal(file, &goal);
}

/* The search went on from where it was, and stopped for the reason it gives. */
static void expect_search(struct model *file, const struct tileshift_solve *got,
			  const struct truth *truth)
{
	EXPECT_EQ(got->heuristic_used, model_search(file, got->heuristic));
	EXPECT_GE(got->nodes, file->nodes);
	if (file->nodes_exact)
		EXPECT_LE(got->nodes,
			  max(file->nodes, got->max_nodes + NODE_SLACK));
	EXPECT_GE(got->lower_bound, file->bound);
	expect_true_bound(got->lower_bound, truth);
	file->nodes = got->nodes;
	file->nodes_exact = true;
	file->bound = got->lower_bound;

	switch (got->status) {
	case TILESHIFT_STATUS_TIMEOUT:
		EXPECT(got->elapsed_ns >= got->timeout_ns);
		break;
	case TILESHIFT_STATUS_NODE_LIMIT:
		EXPECT_GE(got->nodes, got->max_nodes);
		break;
	case TILESHIFT_STATUS_LENGTH_LIMIT:
		EXPECT(got->lower_bound >
		       (got->max_length ?: TILESHIFT_MAX_SLIDES));
		break;
	default:
		expect_solution(got, &truth->board, &truth->goal);
		EXPECT_EQ(got->length, got->lower_bound);
		EXPECT_LE(got->length, got->max_length ?: TILESHIFT_MAX_SLIDES);
	}
}

static void call_solve(struct model *file)
{
	struct tileshift_solve solve = {};
	struct truth truth;
	int error = model_puzzle(file, &truth);

	solve.heuristic = roll(TILESHIFT_HEURISTIC_TABLES + 1);
	solve.max_length = one_in(4) ? roll(20) : 0;
	solve.max_nodes = 1 + roll(one_in(4) ? 3000 : 30);
	solve.timeout_ns = one_in(8) ? 1 : -1ULL;

	file->report[0] = '\0';
	if (!error && solve.heuristic == TILESHIFT_HEURISTIC_TABLES &&
	    truth.board.width * truth.board.height > 16)
		error = -EOPNOTSUPP;
	if (error) {
		expect_errno(ioctl(file->fd, TILESHIFT_IOC_SOLVE, &solve),
			     error);
		return;
	}

	solve = device_solve_with(file->fd, solve);
	if (truth.check.solvable)
		expect_search(file, &solve, &truth);
	else
		EXPECT_EQ(solve.status, TILESHIFT_STATUS_UNSOLVABLE);
	statuses[solve.status]++;
}

/* The model is told of none of these: a malformed call changes nothing. */
static void call_wrongly(struct model *file)
{
	static const struct tileshift_board any_size;
	struct tileshift_board goal = random_goal(&any_size);
	struct tileshift_solve solve = {};
	int fd = file->fd;

	switch (roll(5)) {
	case 0:
		/* No valid goal is one byte away from another. */
		((u8 *)&goal)[roll(sizeof(goal))] ^= 1 + roll(255);
		EXPECT_ERRNO(ioctl(fd, TILESHIFT_IOC_SET_GOAL, &goal), EINVAL);
		break;
	case 1:
		((u8 *)solve.reserved)[roll(sizeof(solve.reserved))] = 1;
		EXPECT_ERRNO(ioctl(fd, TILESHIFT_IOC_SOLVE, &solve), EINVAL);
		break;
	case 2:
		EXPECT_ERRNO(ioctl(fd, TILESHIFT_IOC_SOLVE, BAD_POINTER),
			     EFAULT);
		EXPECT_ERRNO(ioctl(fd, TILESHIFT_IOC_SET_GOAL, NULL), EFAULT);
		break;
	case 3:
		/* None of ours has so small an argument. */
		EXPECT_ERRNO(ioctl(fd,
				   _IOC(roll(4), TILESHIFT_IOC_MAGIC, roll(8),
					roll(32)),
				   &solve),
			     ENOTTY);
		break;
	default:
		EXPECT_ERRNO(lseek(fd, 0, roll(3)), ESPIPE);
	}
}

#define CALL(name, percent)                 \
	{                                   \
#name, call_##name, percent \
	}

static const struct call {
	const char *name;
	void (*make)(struct model *file);
	unsigned int percent;
} calls[] = {
	CALL(open, 7),	   CALL(write, 24),    CALL(read, 20),
	CALL(check, 7),	   CALL(get_board, 5), CALL(get_fault, 5),
	CALL(set_goal, 5), CALL(solve, 20),    CALL(wrongly, 7),
};

static const struct call *random_call(void)
{
	const struct call *call = calls;
	unsigned int dice = roll(100);

	for (; dice >= call->percent; call++)
		dice -= call->percent;
	return call;
}

TEST(syscalls_at_random_agree_with_the_model)
{
	unsigned long step, seed = setting("SEED", 1);
	unsigned long seconds = setting("FUZZ_SECONDS", 0);
	static struct model files[FILES];
	time_t end;
	size_t i;

	module_use("small");
	test_time_limit(seconds + 1200);
	/* read() takes no limits, so this one ends its hopeless searches. */
	module_set_timeout(5);
	fuzz_seed = seed;
	for (i = 0; i < FILES; i++)
		call_open(&files[i]);

	end = time(NULL) + seconds;
	for (step = 0; step < SHORT_RUN || time(NULL) < end; step++) {
		const struct call *call = random_call();
		unsigned int file = roll(FILES);

		test_context("SEED=%lu, step %lu: %s on file %u", seed, step,
			     call->name, file);
		call->make(&files[file]);
	}

	printf("# %lu steps, %lu whole reports", step, reports);
	for (i = TILESHIFT_STATUS_SOLVED; i < ARRAY_SIZE(statuses); i++) {
		printf(", %lu of status %zu", statuses[i], i);
		EXPECT_GE(statuses[i], 1);
	}
	printf("\n");
}
