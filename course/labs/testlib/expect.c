// SPDX-License-Identifier: GPL-2.0-only
/* The comparisons behind the EXPECT macros, and how their values are shown. */

#include "test.h"

#define MISMATCH(expected, got) \
	"checking: %s\nexpected: " expected "\ngot:      " got

/* Write @bytes as a C string would, cut short if @size demands it. */
static char *quote(char *text, size_t size, const void *bytes, size_t count)
{
	const unsigned char *byte = bytes;
	char *end = stpcpy(text, "\"");
	size_t i;

	for (i = 0; i < count && end < text + size - 40; i++) {
		if (byte[i] == '\n')
			end = stpcpy(end, "\\n");
		else if (byte[i] < ' ' || byte[i] > '~')
			end += sprintf(end, "\\x%02x", byte[i]);
		else
			*end++ = byte[i];
	}
	sprintf(end, i < count ? "\"... (%zu bytes)" : "\"", count);
	return text;
}

void test_input_bytes(const void *bytes, size_t count)
{
	char text[400];

	test_input("%s", quote(text, sizeof(text), bytes, count));
}

void test_number(const char *file, int line, const char *what, long long got,
		 const char *relation, long long expected)
{
	if (got == expected ||
	    !strcmp(relation, got < expected ? "at most " : "at least "))
		return;
	test_fail(file, line, MISMATCH("%s%lld", "%lld"), what, relation,
		  expected, got);
}

static const char *outcome(int error)
{
	return error ? strerrorname_np(error) ?: "an unknown error" : "success";
}

void test_result(const char *file, int line, const char *what, long long got,
		 int expected)
{
	int error = got < 0 ? errno : 0;

	if (error != expected || (got < 0 && !expected))
		test_fail(file, line, MISMATCH("%s", "%s (it returned %lld)"),
			  what, outcome(expected), outcome(error), got);
}

void test_string(const char *file, int line, const char *what, const char *got,
		 const char *relation, const char *expected)
{
	bool found = *relation ? !!strstr(got, expected) :
				 !strcmp(got, expected);
	char want[1500], have[1500];

	if (found != !strcmp(relation, "not to find "))
		return;
	test_fail(file, line, MISMATCH("%s%s", "%s"), what, relation,
		  quote(want, sizeof(want), expected, strlen(expected)),
		  quote(have, sizeof(have), got, strlen(got)));
}

void test_bytes(const char *file, int line, const char *what, const void *got,
		const void *expected, size_t size)
{
	const unsigned char *have = got, *want = expected;
	size_t i;

	for (i = 0; i < size; i++)
		if (have[i] != (want ? want[i] : 0))
			test_fail(file, line,
				  MISMATCH("0x%02x in byte %zu", "0x%02x"),
				  what, want ? want[i] : 0, i, have[i]);
}
