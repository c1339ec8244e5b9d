// SPDX-License-Identifier: GPL-2.0-only
/* Many processes and threads at once, under a rain of signals. */

#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include "guest.h"
#include "ledger.h"

#define USERS 8
#define FIRST_UID 5000
#define THREADS 8

struct worker {
	unsigned int number;
	uint64_t seed;
	pid_t process;
	atomic_int thread; /* nonzero while it wants signals */
	int fd;
};

struct crowd {
	struct worker workers[MAX_WORKERS];
	atomic_uint finished;
	atomic_uint interrupted;
	atomic_uint killed;
	struct tileshift_solve undisturbed;
};

static struct crowd *crowd;

static void crowd_init(unsigned int count)
{
	uint64_t seed = setting("SEED", 1);
	unsigned int i;

	module_use(scaled("none", "small"));
	ledger_init(count, &seed);
	crowd = test_shared(sizeof(*crowd));
	for (i = 0; i < count; i++) {
		crowd->workers[i].number = i;
		crowd->workers[i].seed = seed + i;
	}
	catch_signal(SIGUSR1, SA_RESTART);
	catch_signal(SIGUSR2, 0);
}

static void begin_work(struct worker *worker)
{
	test_context("SEED=%lu, worker %u", setting("SEED", 1), worker->number);
	worker->process = getpid();
	worker->thread = gettid();
}

static void end_work(struct worker *worker)
{
	worker->thread = 0;
	crowd->finished++;
}

/* Returns whether the signal found a worker. */
static bool signal_one_of(unsigned int count, uint64_t *seed)
{
	static const int signals[] = { SIGUSR1, SIGUSR2, SIGUSR2, SIGSTOP };
	struct worker *to = &crowd->workers[puzzle_random(seed, count)];
	int number = signals[puzzle_random(seed, ARRAY_SIZE(signals))];
	pid_t thread = to->thread;

	if (!thread || tgkill(to->process, thread, number))
		return false;
	if (number == SIGSTOP)
		kill(to->process, SIGCONT);
	return true;
}

/* Signal the workers until all have finished, or a process has failed. */
static void rain(unsigned int count)
{
	uint64_t seed = setting("SEED", 1);
	unsigned long drops = 0;
	unsigned int i;
	int status;

	EXPECT_OK(setpriority(PRIO_PROCESS, gettid(), -20));
	while (crowd->finished < count) {
		for (i = 0; i < count / 8; i++)
			drops += signal_one_of(count, &seed);
		usleep(1000);
		if (waitpid(-1, &status, WNOHANG) > 0)
			EXPECT_EQ(status, 0);
	}
	while (wait(&status) > 0)
		EXPECT_EQ(status, 0);
	printf("# %lu answers, %lu signals, %u searches interrupted, %u killed\n",
	       ledger_answers(), drops, crowd->interrupted, crowd->killed);
	EXPECT_GE(drops, 1);
}

static void use_own_file(struct worker *worker)
{
	unsigned int which = puzzle_random(&worker->seed, BOARDS_EACH);
	const struct truth *truth = ledger_board(worker->number, which);
	struct puzzle_text line = puzzle_text(&truth->board);
	size_t length = strlen(line.text);
	size_t cut = puzzle_random(&worker->seed, length);

	test_input("%s", line.text);
	EXPECT_EQ(write(worker->fd, line.text, cut), cut);
	EXPECT_EQ(write(worker->fd, line.text + cut, length - cut),
		  length - cut);
	ask_about(worker->fd, truth, &worker->seed);
}

static void use_last_board(struct worker *worker)
{
	unsigned int which = puzzle_random(&worker->seed, BOARDS_EACH);
	int fd = device_open(O_WRONLY);
	unsigned long since = ledger_send(fd, geteuid(), worker->number, which);

	close(fd);
	fd = device_open(O_RDONLY);
	ask_about_any(fd, geteuid(), since, &worker->seed);
	close(fd);
}

static void reopen(struct worker *worker)
{
	close(worker->fd);
	worker->fd = device_open(O_RDWR);
}

static struct tileshift_solve solve_deep(int fd)
{
	struct tileshift_solve solve = {
		.heuristic = TILESHIFT_HEURISTIC_MANHATTAN,
		.timeout_ns = NO_TIMEOUT,
	};

	device_write(fd, BOARD_DEEP);
	while (ioctl(fd, TILESHIFT_IOC_SOLVE, &solve)) {
		EXPECT_EQ(errno, EINTR);
		crowd->interrupted++;
	}
	solve.elapsed_ns = 0;
	return solve;
}

static void search_in_the_rain(struct worker *worker)
{
	struct tileshift_solve solve = solve_deep(worker->fd);

	EXPECT_BYTES(&solve, &crowd->undisturbed, sizeof(solve));
}

/* The child searches, or waits for the file's lock, until it is killed. */
static void kill_a_sharer(struct worker *worker)
{
	struct tileshift_solve solve = { .timeout_ns = NO_TIMEOUT };
	int status;
	pid_t child;

	device_write(worker->fd, BOARD_HOPELESS);
	child = test_fork();
	if (!child) {
		ioctl(worker->fd, TILESHIFT_IOC_SOLVE, &solve);
		FAIL("a hopeless search ended: %s", strerror(errno));
	}
	/* Only the rain ends this call. */
	EXPECT_ERRNO(ioctl(worker->fd, TILESHIFT_IOC_SOLVE, &solve), EINTR);
	crowd->interrupted++;

	EXPECT_OK(kill(child, SIGKILL));
	EXPECT_OK(TEMP_FAILURE_RETRY(waitpid(child, &status, 0)));
	EXPECT_EQ(WTERMSIG(status), SIGKILL);
	crowd->killed++;
	use_own_file(worker);
}

static void work_as_process(struct worker *worker)
{
	unsigned int rounds = scaled(6, 100);

	EXPECT_OK(setuid(FIRST_UID + worker->number % USERS));
	worker->fd = device_open(O_RDWR);
	begin_work(worker);
	while (rounds--) {
		unsigned int dice = puzzle_random(&worker->seed, 64);

		if (dice == 0)
			search_in_the_rain(worker);
		else if (dice == 1)
			kill_a_sharer(worker);
		else if (dice < 8)
			reopen(worker);
		else if (dice < 36)
			use_last_board(worker);
		else
			use_own_file(worker);
	}
	end_work(worker);
	_exit(EXIT_SUCCESS);
}

TEST(crowd_of_64_processes_gets_true_answers)
{
	unsigned int i;

	crowd_init(MAX_WORKERS);
	crowd->undisturbed = solve_deep(device_open(O_RDWR));
	EXPECT_EQ(crowd->undisturbed.length, 31);

	for (i = 0; i < MAX_WORKERS; i++)
		if (!test_fork())
			work_as_process(&crowd->workers[i]);
	rain(MAX_WORKERS);
	EXPECT_GE(crowd->killed, 1);
}

/* Setting the default goal changes no answer, but frees what others use. */
static void *work_as_thread(void *argument)
{
	static const struct tileshift_board default_goal;
	unsigned int rounds = scaled(100, 2000);
	struct worker *worker = argument;

	begin_work(worker);
	while (rounds--) {
		unsigned int which = puzzle_random(&worker->seed, BOARDS_EACH);
		int fd = dup(worker->fd);
		unsigned long since = ledger_send(fd, 0, worker->number, which);

		if (!puzzle_random(&worker->seed, 4))
			EXPECT_OK(TEMP_FAILURE_RETRY(
				ioctl(fd, TILESHIFT_IOC_SET_GOAL,
				      &default_goal)));
		ask_about_any(fd, 0, since, &worker->seed);
		close(fd);
	}
	end_work(worker);
	return NULL;
}

TEST(crowd_of_threads_on_one_file_gets_true_answers)
{
	pthread_t threads[THREADS];
	unsigned int i;
	int fd;

	crowd_init(THREADS);
	if (test_fork()) {
		rain(THREADS);
		return;
	}

	fd = device_open(O_RDWR);
	for (i = 0; i < THREADS; i++) {
		crowd->workers[i].fd = fd;
		EXPECT_EQ(pthread_create(&threads[i], NULL, work_as_thread,
					 &crowd->workers[i]),
			  0);
	}
	for (i = 0; i < THREADS; i++)
		pthread_join(threads[i], NULL);
}
