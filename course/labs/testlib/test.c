// SPDX-License-Identifier: GPL-2.0-only
/* Choose the cases, run each in a process of its own, and print the results. */

#include <fnmatch.h>
#include <signal.h>
#include <stdarg.h>
#include <sys/mman.h>
#include <sys/wait.h>

#include "test.h"

#define DEFAULT_SECONDS 300

/* Shared with the runner, which prints it even if the case has crashed. */
struct record {
	char input[512];
	char context[256];
	char failure[4096];
	bool failed;
};

static struct test_case *cases, **last_case = &cases;
static const struct test_case *current;
static struct record *record;

/* Kept apart from the record, so that each thread's failure shows its own. */
static _Thread_local char input[sizeof(record->input)];
static _Thread_local char context[sizeof(record->context)];

void test_register(struct test_case *test)
{
	*last_case = test;
	last_case = &test->next;
}

const struct test_case *test_current(void)
{
	return current;
}

static void publish(void)
{
	strcpy(record->input, input);
	strcpy(record->context, context);
}

void test_input(const char *fmt, ...)
{
	va_list args;

	va_start(args, fmt);
	vsnprintf(input, sizeof(input), fmt, args);
	va_end(args);
	if (!record->failed)
		publish();
}

void test_context(const char *fmt, ...)
{
	va_list args;

	va_start(args, fmt);
	vsnprintf(context, sizeof(context), fmt, args);
	va_end(args);
	if (!record->failed)
		publish();
}

void test_fail(const char *file, int line, const char *fmt, ...)
{
	va_list args;
	int used;

	/* Only the first failure is told: later ones follow from it. */
	if (__atomic_exchange_n(&record->failed, true, __ATOMIC_SEQ_CST))
		_exit(EXIT_FAILURE);

	publish();
	used = sprintf(record->failure, "at:       %s:%d\n", file, line);
	va_start(args, fmt);
	vsnprintf(record->failure + used, sizeof(record->failure) - used, fmt,
		  args);
	va_end(args);
	_exit(EXIT_FAILURE);
}

void test_time_limit(unsigned int seconds)
{
	alarm(seconds);
}

void *test_shared(size_t size)
{
	void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE,
			    MAP_SHARED | MAP_ANONYMOUS, -1, 0);

	if (memory == MAP_FAILED) {
		perror("mmap");
		exit(EXIT_FAILURE);
	}
	return memory;
}

pid_t test_fork(void)
{
	pid_t child = fork();

	EXPECT_OK(child);
	return child;
}

void test_join(pid_t child)
{
	int wait_status;

	EXPECT_OK(TEMP_FAILURE_RETRY(waitpid(child, &wait_status, 0)));
	EXPECT_EQ(wait_status, 0);
}

static void print_failure(int status)
{
	char *line;

	if (*record->input)
		printf("# input:    %s\n", record->input);
	if (*record->context)
		printf("# with:     %s\n", record->context);
	for (line = strtok(record->failure, "\n"); line;
	     line = strtok(NULL, "\n"))
		printf("# %s\n", line);

	if (record->failed)
		return;
	if (!WIFSIGNALED(status))
		printf("# exited with status %d\n", WEXITSTATUS(status));
	else if (WTERMSIG(status) == SIGALRM)
		printf("# ran out of time\n");
	else
		printf("# killed: %s\n", strsignal(WTERMSIG(status)));
}

static bool run_case(const struct test_case *test, const char *label)
{
	int status;
	pid_t child;
	bool passed;

	memset(record, 0, sizeof(*record));
	fflush(stdout);
	child = fork();
	if (!child) {
		setpgid(0, 0);
		test_time_limit(DEFAULT_SECONDS);
		current = test;
		test->run();
		exit(EXIT_SUCCESS);
	}
	if (child < 0 || waitpid(child, &status, 0) < 0) {
		perror(test->name);
		exit(EXIT_FAILURE);
	}
	/* Whatever the case started must not disturb the next one. */
	kill(-child, SIGKILL);

	passed = !status && !record->failed;
	printf("%s - %s%s\n", passed ? "ok" : "not ok", label, test->name);
	if (!passed)
		print_failure(status);
	return passed;
}

static bool selected(const char *name, char **patterns)
{
	bool any = false, wanted = false;

	for (; *patterns; patterns++) {
		if (**patterns != '!') {
			any = true;
			wanted |= !fnmatch(*patterns, name, 0);
		} else if (!fnmatch(*patterns + 1, name, 0)) {
			return false;
		}
	}
	return wanted || !any;
}

int main(int argc, char **argv)
{
	bool list = argc > 1 && !strcmp(argv[1], "--list");
	unsigned int chosen = 0, failed = 0;
	char **patterns = argv + 1 + list;
	const struct test_case *test;
	const char *label = "";

	if (patterns[0] && patterns[1] && !strcmp(patterns[0], "--label")) {
		label = patterns[1];
		patterns += 2;
	}
	record = test_shared(sizeof(*record));

	for (test = cases; test; test = test->next) {
		if (!selected(test->name, patterns))
			continue;
		chosen++;
		if (list)
			puts(test->name);
		else
			failed += !run_case(test, label);
	}
	if (!chosen)
		printf("not ok - %sno test has such a name; try --list\n",
		       label);
	else if (!list)
		printf("1..%u\n", chosen);
	return failed || !chosen;
}
