/* SPDX-License-Identifier: GPL-2.0-only */
/* Exit statuses, messages that are safe to print, and colour. */
#ifndef TILESHIFT_OUTPUT_H
#define TILESHIFT_OUTPUT_H

#include "puzzle/env.h"

/* Room for a message that quotes a whole path.  A longer one is cut. */
#define MESSAGE_SIZE (2 * PATH_MAX)

/* A batch exits with the highest of its boards'. */
enum exit_status {
	EXIT_OK,
	EXIT_UNSOLVABLE,
	EXIT_BAD_INPUT, /* also bad usage, and output that cannot be written */
	EXIT_LIMIT,
	EXIT_NO_DEVICE,
};

enum colour {
	COLOUR_PLAIN,
	COLOUR_GOOD,
	COLOUR_BAD,
	COLOUR_WARNING,
	COLOUR_MARK,
};

static inline int exit_worst(int a, int b)
{
	return max(a, b);
}

/* The ending of a noun that follows @count. */
static inline const char *plural(u64 count)
{
	return count == 1 ? "" : "s";
}

char *safe_text(char *text);
void __printf(2, 3) print_line(FILE *out, const char *format, ...);
void __printf(1, 2) complain(const char *format, ...);
void *must(void *allocated);
bool is_terminal(FILE *out);
const char *colour(FILE *out, enum colour which);
bool output_failed(void);
int output_finish(int status);

#endif /* TILESHIFT_OUTPUT_H */
