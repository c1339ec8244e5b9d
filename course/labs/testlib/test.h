/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * Named test cases for C programs.  test.c supplies main():
 *
 *	PROGRAM [--list] [--label TEXT] [PATTERN | !PATTERN]...
 *
 * runs the cases whose names match a shell PATTERN (all, if none is given) and
 * no !PATTERN, and prints "ok - NAME" or "not ok - NAME" for each.  Every case
 * has a process of its own, so it may leave files open, change its user or
 * crash.  Its first failed expectation ends it.
 */
#ifndef TILESHIFT_TEST_H
#define TILESHIFT_TEST_H

#include <errno.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/types.h>
#include <unistd.h>

#ifndef ARRAY_SIZE
#define ARRAY_SIZE(array) (sizeof(array) / sizeof(*(array)))
#endif
#ifndef __printf
#define __printf(a, b) __attribute__((__format__(__printf__, a, b)))
#endif

struct test_case {
	const char *name;
	void (*run)(void);
	struct test_case *next;
};

void test_register(struct test_case *test);
/* For cases that are registered by hand and share one function. */
const struct test_case *test_current(void);

/* TEST(name) { ... } defines a case; linking its file in is enough. */
#define TEST(name)                                                           \
	static void test_##name(void);                                       \
	static void __attribute__((constructor)) register_##name(void)       \
	{                                                                    \
		static struct test_case test = { #name, test_##name, NULL }; \
		test_register(&test);                                        \
	}                                                                    \
	static void test_##name(void)

/* What a failure shows as its input.  The helpers that write text set it. */
void __printf(1, 2) test_input(const char *fmt, ...);
void test_input_bytes(const void *bytes, size_t count);
/* One more line for a failure: a seed, a field, a place in a loop. */
void __printf(1, 2) test_context(const char *fmt, ...);
/* A case fails after 300 seconds, unless it asks for another limit. */
void test_time_limit(unsigned int seconds);

/*
 * A failure in a child process fails the case too.  test_join() waits for the
 * child, and ends the case unless it exited with status 0.
 */
pid_t test_fork(void);
void test_join(pid_t child);
/* Zeroed memory that children share with their parent. */
void *test_shared(size_t size);

_Noreturn void __printf(3, 4)
	test_fail(const char *file, int line, const char *fmt, ...);
void test_number(const char *file, int line, const char *what, long long got,
		 const char *relation, long long expected);
void test_result(const char *file, int line, const char *what, long long got,
		 int expected);
void test_string(const char *file, int line, const char *what, const char *got,
		 const char *relation, const char *expected);
void test_bytes(const char *file, int line, const char *what, const void *got,
		const void *expected, size_t size);

#define FAIL(...) test_fail(__FILE__, __LINE__, __VA_ARGS__)
#define AT(check, ...) check(__FILE__, __LINE__, __VA_ARGS__)

/* What was got comes first, and what was expected second. */
#define EXPECT(truth) AT(test_number, #truth, !!(truth), "", 1)
#define EXPECT_EQ(got, want) AT(test_number, #got, got, "", want)
#define EXPECT_LE(got, most) AT(test_number, #got, got, "at most ", most)
#define EXPECT_GE(got, least) AT(test_number, #got, got, "at least ", least)

/* For calls that return -1 and set errno. */
#define EXPECT_OK(call) AT(test_result, #call, call, 0)
#define EXPECT_ERRNO(call, error) AT(test_result, #call, call, error)

#define EXPECT_STR(got, want) AT(test_string, #got, got, "", want)
#define EXPECT_HAS(got, part) AT(test_string, #got, got, "to find ", part)
#define EXPECT_LACKS(got, part) AT(test_string, #got, got, "not to find ", part)

#define EXPECT_BYTES(got, want, size) AT(test_bytes, #got, got, want, size)
#define EXPECT_ZEROS(got, size) AT(test_bytes, #got, got, NULL, size)

#endif /* TILESHIFT_TEST_H */
