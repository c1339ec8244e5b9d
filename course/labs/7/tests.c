// SPDX-License-Identifier: GPL-2.0-only
/*
 * Lab 7: a queue, sleeping and waking, signals, poll() and epoll.
 *
 * Where a thread should wake, these tests simply wait for it.  If it never
 * does, the test hangs, and the grader shows the line where it sleeps.
 */

#include <poll.h>
#include <semaphore.h>
#include <sys/epoll.h>
#include <sys/resource.h>

#include "lab.h"
#include "support.h"
#include "task.h"

#define QUEUE_BOARDS 8
#define CROWD 3
/* Long enough for another thread to do all that it can. */
#define SETTLE_MS 50

#define READABLE (POLLIN | POLLRDNORM)
#define WRITABLE (POLLOUT | POLLWRNORM)

static int open_queue(int flags)
{
	int fd;

	EXPECT_OK(fd = open("/dev/boardq", O_RDWR | flags));
	return fd;
}

/* A different board for each @number, as the line that read() gives. */
static struct puzzle_text line(unsigned int number)
{
	uint64_t seed = lab_seed();
	struct tileshift_board board = puzzle_shuffled(2 + number % 4,
						       2 + number / 4, &seed);
	struct puzzle_text text = puzzle_text(&board);

	strcat(text.text, "\n");
	return text;
}

static void put(int fd, unsigned int number)
{
	struct puzzle_text board = line(number);
	size_t length = strlen(board.text);

	EXPECT_EQ(write(fd, board.text, length), length);
}

static void expect_next(int fd, unsigned int number)
{
	char text[200] = "";
	ssize_t length;

	EXPECT_OK(length = read(fd, text, sizeof(text) - 1));
	EXPECT_STR(text, line(number).text);
	EXPECT_EQ(length, strlen(text));
}

/* These three take a file that does not block. */
static void fill(int fd)
{
	unsigned int number;

	for (number = 0; number < QUEUE_BOARDS; number++)
		put(fd, number);
}

static void expect_empty(int fd)
{
	char text[200];

	EXPECT_ERRNO(read(fd, text, sizeof(text)), EAGAIN);
}

static void drain(int fd, unsigned int first, unsigned int count)
{
	while (count--)
		expect_next(fd, first++);
	expect_empty(fd);
}

TEST(order)
{
	int in = open_queue(O_NONBLOCK), out = open_queue(O_NONBLOCK);
	unsigned int number;

	test_input("twenty boards through two files, up to three at a time");
	put(in, 0);
	put(in, 1);
	for (number = 2; number < 20; number++) {
		put(in, number);
		expect_next(out, number - 2);
	}
	EXPECT_OK(close(in));
	EXPECT_OK(close(out));

	test_context("the last two, after every file was closed");
	out = open_queue(O_NONBLOCK);
	expect_next(out, 18);
	expect_next(out, 19);
}

TEST(nonblocking)
{
	int fd = open_queue(O_NONBLOCK);

	test_input("O_NONBLOCK: an empty queue, then a ninth board");
	expect_empty(fd);
	fill(fd);
	EXPECT_ERRNO(write(fd, "1 2/3 0", 7), EAGAIN);
	drain(fd, 0, QUEUE_BOARDS);

	test_input("O_NONBLOCK, set with fcntl() after open()");
	fd = open_queue(0);
	EXPECT_OK(fcntl(fd, F_SETFL, O_NONBLOCK));
	expect_empty(fd);
}

TEST(nothing_lost)
{
	void *unmapped = before_unmapped_page(0);
	int fd = open_queue(O_NONBLOCK);
	char text[4];

	test_input("calls that must leave an empty queue empty");
	EXPECT_EQ(read(fd, text, 0), 0);
	EXPECT_EQ(write(fd, "", 0), 0);
	EXPECT_ERRNO(write(fd, "1 2/2 0", 7), EINVAL);
	EXPECT_ERRNO(write(fd, unmapped, 7), EFAULT);
	expect_empty(fd);

	test_input("calls that must leave a full queue as it is");
	fill(fd);
	EXPECT_ERRNO(write(fd, "1 2/2 0", 7), EINVAL);
	EXPECT_ERRNO(read(fd, text, sizeof(text)), EMSGSIZE);
	EXPECT_ERRNO(read(fd, unmapped, 200), EFAULT);
	drain(fd, 0, QUEUE_BOARDS);
}

/* One call that may sleep, in a thread of its own. */
struct call {
	ssize_t (*function)(struct call *call);
	pthread_t thread;
	int fd;
	short events;
	struct puzzle_text board;
	ssize_t result;
	int error;
	long naps;
	uint64_t ended_ns;
};

static ssize_t do_read(struct call *call)
{
	return read(call->fd, call->board.text, sizeof(call->board.text) - 1);
}

static ssize_t do_write(struct call *call)
{
	return write(call->fd, call->board.text, strlen(call->board.text));
}

/* Returns the events that came. */
static ssize_t do_poll(struct call *call)
{
	struct pollfd watch = { .fd = call->fd, .events = call->events };

	return poll(&watch, 1, 1000) < 0 ? -1 : watch.revents;
}

static void *run_call(void *argument)
{
	struct call *call = argument;
	struct rusage before, after;

	getrusage(RUSAGE_THREAD, &before);
	call->result = call->function(call);
	call->error = errno;
	getrusage(RUSAGE_THREAD, &after);
	call->naps = after.ru_nvcsw - before.ru_nvcsw;
	__atomic_store_n(&call->ended_ns, task_now_ns(), __ATOMIC_RELEASE);
	return NULL;
}

static bool has_returned(struct call *call)
{
	return __atomic_load_n(&call->ended_ns, __ATOMIC_ACQUIRE);
}

static void expect_waiting(struct call *call)
{
	pause_ms(SETTLE_MS);
	if (has_returned(call))
		FAIL("the call should wait, but it returned %zd (%s)",
		     call->result,
		     call->result < 0 ? strerrorname_np(call->error) :
					"no error");
}

/* Returns once the call is waiting. */
static struct call *start(struct call wanted)
{
	struct call *call = test_shared(sizeof(*call));

	*call = wanted;
	call->fd = open_queue(0);
	call->thread = start_thread(run_call, call);
	expect_waiting(call);
	return call;
}

#define start_read() start((struct call){ .function = do_read })
#define start_write(number) \
	start((struct call){ .function = do_write, .board = line(number) })
#define start_poll(wanted) \
	start((struct call){ .function = do_poll, .events = wanted })

/* The call must return at once.  This passes on its result and errno. */
static ssize_t result_of(struct call *call)
{
	uint64_t now = task_now_ns();

	EXPECT_EQ(pthread_join(call->thread, NULL), 0);
	if (call->ended_ns > now + SETTLE_MS * MILLISECOND)
		FAIL("a lost wake-up: the call went on sleeping");
	errno = call->error;
	return call->result;
}

static void expect_no_spinning(struct call *call)
{
	struct timespec used;
	clockid_t clock;

	pause_ms(300);
	EXPECT_EQ(pthread_getcpuclockid(call->thread, &clock), 0);
	EXPECT_OK(clock_gettime(clock, &used));
	if (used.tv_sec || used.tv_nsec > SETTLE_MS * (long)MILLISECOND)
		FAIL("the call uses the processor while it waits");
}

static void expect_one_sleep(const struct call *call)
{
	/* Waiting for a lock is a sleep too, so allow a few. */
	if (call->naps > 3)
		FAIL("the call slept %ld times, and not until it was woken",
		     call->naps);
}

TEST(reader_sleeps)
{
	struct call *reader;

	lab_rule("a reader sleeps until a write wakes it");
	reader = start_read();
	expect_no_spinning(reader);
	put(open_queue(O_NONBLOCK), 5);
	EXPECT_OK(result_of(reader));
	EXPECT_STR(reader->board.text, line(5).text);
	expect_one_sleep(reader);
}

TEST(writer_sleeps)
{
	int fd = open_queue(O_NONBLOCK);
	struct call *writer;

	lab_rule("a writer sleeps until a read wakes it");
	fill(fd);
	writer = start_write(QUEUE_BOARDS);
	expect_no_spinning(writer);
	expect_next(fd, 0);
	EXPECT_EQ(result_of(writer), strlen(writer->board.text));
	drain(fd, 1, QUEUE_BOARDS);
	expect_one_sleep(writer);
}

static unsigned int count_returned(struct call *calls[CROWD])
{
	unsigned int i, count = 0;

	pause_ms(SETTLE_MS);
	for (i = 0; i < CROWD; i++)
		count += has_returned(calls[i]);
	return count;
}

TEST(crowd)
{
	int fd = open_queue(O_NONBLOCK);
	struct call *calls[CROWD];
	unsigned int i;

	lab_rule("of three sleeping readers, each board wakes one");
	for (i = 0; i < CROWD; i++)
		calls[i] = start_read();
	put(fd, 0);
	EXPECT_EQ(count_returned(calls), 1);
	put(fd, 0);
	put(fd, 0);
	for (i = 0; i < CROWD; i++) {
		EXPECT_OK(result_of(calls[i]));
		EXPECT_STR(calls[i]->board.text, line(0).text);
	}
	expect_empty(fd);

	lab_rule("of three sleeping writers, each read lets one go on");
	fill(fd);
	for (i = 0; i < CROWD; i++)
		calls[i] = start_write(0);
	expect_next(fd, 0);
	EXPECT_EQ(count_returned(calls), 1);
	expect_next(fd, 1);
	expect_next(fd, 2);
	for (i = 0; i < CROWD; i++)
		EXPECT_OK(result_of(calls[i]));
	for (i = CROWD; i < QUEUE_BOARDS + CROWD; i++)
		expect_next(fd, i < QUEUE_BOARDS ? i : 0);
	expect_empty(fd);
}

static void expect_interruptible(struct call *call)
{
	struct sigaction restart = { .sa_handler = ignore_signal,
				     .sa_flags = SA_RESTART };

	test_context("a signal whose handler has SA_RESTART");
	EXPECT_OK(sigaction(SIGUSR1, &restart, NULL));
	pthread_kill(call->thread, SIGUSR1);
	expect_waiting(call);

	test_context("a signal whose handler lacks SA_RESTART");
	interrupt_on(SIGUSR1);
	pthread_kill(call->thread, SIGUSR1);
	EXPECT_ERRNO(result_of(call), EINTR);
}

TEST(signals)
{
	int fd = open_queue(O_NONBLOCK);

	lab_rule("a signal ends a reader's sleep");
	expect_interruptible(start_read());
	lab_rule("a signal ends a writer's sleep");
	fill(fd);
	expect_interruptible(start_write(0));
	drain(fd, 0, QUEUE_BOARDS);
}

static short events_now(int fd)
{
	struct pollfd watch = { .fd = fd, .events = READABLE | WRITABLE };

	EXPECT_OK(poll(&watch, 1, 0));
	return watch.revents;
}

TEST(poll_state)
{
	int fd = open_queue(O_NONBLOCK);

	test_input("an empty queue");
	EXPECT_EQ(events_now(fd), WRITABLE);
	test_input("a full queue");
	fill(fd);
	EXPECT_EQ(events_now(fd), READABLE);
	test_input("seven boards");
	expect_next(fd, 0);
	EXPECT_EQ(events_now(fd), READABLE | WRITABLE);
}

TEST(poll_wakes)
{
	int fd = open_queue(O_NONBLOCK);
	struct call *poller;

	test_input("poll() for POLLIN on an empty queue, and later a write");
	poller = start_poll(POLLIN);
	put(fd, 0);
	EXPECT_EQ(result_of(poller), POLLIN);
	expect_next(fd, 0);

	test_input("poll() for POLLOUT on a full queue, and later a read");
	fill(fd);
	poller = start_poll(POLLOUT);
	expect_next(fd, 0);
	EXPECT_EQ(result_of(poller), POLLOUT);
}

static int epoll_reports(int epoll)
{
	struct epoll_event event;

	return epoll_wait(epoll, &event, 1, 0);
}

/* With EPOLLET, epoll reports a file once for each wake-up. */
TEST(epoll_edges)
{
	struct epoll_event wanted = { .events = EPOLLIN | EPOLLET };
	int fd = open_queue(O_NONBLOCK), epoll = epoll_create1(0);
	unsigned int number;

	put(fd, 0);
	EXPECT_OK(epoll_ctl(epoll, EPOLL_CTL_ADD, fd, &wanted));
	for (number = 1; number < 4; number++) {
		test_input("EPOLLET, from the first board on; now %u", number);
		EXPECT_EQ(epoll_reports(epoll), 1);
		EXPECT_EQ(epoll_reports(epoll), 0);
		put(fd, number);
	}
}

/*
 * The last two tests are races.  A rival thread plays one turn after each post
 * to @go.  It has the higher priority, so whenever it wakes, it breaks in on the
 * main thread at once.  @delay_us grows from turn to turn, by the time of a few
 * hundred instructions.
 */
static struct {
	void (*turn)(void);
	struct call unblock; /* lets the main thread's call go on */
	struct call steal; /* the same call as the main thread's */
	unsigned int delay_us;
	bool stole;
	sem_t go, done;
} rival;

#define STEP_US 4
#define MAX_DELAY_US 3000
/* A race is over when the rival has come too late in so many turns. */
#define LATE_TURNS 10

static void *run_rival(void *unused)
{
	outrank_others();
	while (!sem_wait(&rival.go)) {
		rival.turn();
		sem_post(&rival.done);
	}
	return unused;
}

static void start_rival(void (*turn)(void))
{
	rival.turn = turn;
	rival.unblock.fd = open_queue(O_NONBLOCK);
	rival.unblock.board = line(0);
	rival.steal = rival.unblock;
	sem_init(&rival.go, 0, 0);
	sem_init(&rival.done, 0, 0);
	start_thread(run_rival, NULL);
	pause_ms(SETTLE_MS);
}

/* Make @call while the rival plays a turn. */
static void race(struct call *call)
{
	uint64_t start_ns = task_now_ns();

	test_context("the other thread comes after %u us", rival.delay_us);
	sem_post(&rival.go);
	run_call(call);
	errno = call->error;
	EXPECT_OK(call->result);
	sem_wait(&rival.done);
	if (call->ended_ns - start_ns > SETTLE_MS * MILLISECOND)
		FAIL("a lost wake-up: the call went on sleeping");
	rival.delay_us += STEP_US;
}

static void unblock_after_delay(void)
{
	usleep(rival.delay_us);
	EXPECT_OK(rival.unblock.function(&rival.unblock));
}

static void race_to_sleep(ssize_t (*function)(struct call *),
			  ssize_t (*unblock)(struct call *))
{
	struct call call = { .function = function,
			     .fd = open_queue(0),
			     .events = POLLIN,
			     .board = line(0) };
	unsigned int late = 0;

	rival.unblock.function = unblock;
	rival.delay_us = 0;
	while (late < LATE_TURNS && rival.delay_us < MAX_DELAY_US) {
		race(&call);
		late = call.naps ? late + 1 : 0;
		if (function == do_poll)
			expect_next(call.fd, 0);
	}
}

static void fill_alike(void)
{
	unsigned int i;

	for (i = 0; i < QUEUE_BOARDS; i++)
		put(rival.unblock.fd, 0);
}

TEST(close_calls)
{
	start_rival(unblock_after_delay);
	lab_rule("a write wakes a reader that is just going to sleep");
	race_to_sleep(do_read, do_write);
	lab_rule("a write wakes a poll() that is just going to sleep");
	race_to_sleep(do_poll, do_write);
	lab_rule("a read wakes a writer that is just going to sleep");
	fill_alike();
	race_to_sleep(do_write, do_read);
}

/* Wake the sleeper, and then try to take away what it was woken for. */
static void unblock_and_steal(void)
{
	pause_ms(3);
	EXPECT_OK(rival.unblock.function(&rival.unblock));
	usleep(rival.delay_us);
	rival.stole = rival.steal.function(&rival.steal) > 0;
	if (rival.stole) {
		pause_ms(3);
		EXPECT_OK(rival.unblock.function(&rival.unblock));
	}
}

static void race_to_wake(ssize_t (*function)(struct call *),
			 ssize_t (*unblock)(struct call *))
{
	struct call call = { .function = function,
			     .fd = open_queue(0),
			     .board = line(0) };
	unsigned int late = 0;

	rival.unblock.function = unblock;
	rival.steal.function = function;
	rival.delay_us = 0;
	while (late < LATE_TURNS && rival.delay_us < MAX_DELAY_US) {
		race(&call);
		late = rival.stole ? 0 : late + 1;
		EXPECT_EQ(call.result, strlen(line(0).text));
		/* No board was lost or doubled, so the queue is as it was. */
		EXPECT_ERRNO(function(&rival.steal), EAGAIN);
	}
}

TEST(overtaken)
{
	start_rival(unblock_and_steal);
	lab_rule("a reader whose board is taken goes back to sleep");
	race_to_wake(do_read, do_write);
	lab_rule("a writer whose room is taken goes back to sleep");
	fill_alike();
	race_to_wake(do_write, do_read);
}
