// SPDX-License-Identifier: GPL-2.0-only
/* Exit statuses, error messages and colour. */

#include <unistd.h>

#include "output.h"

/* Why standard output first failed; errno does not last until the exit. */
static int write_error;

/* Print "tileshift: MESSAGE" on standard error, after all earlier output. */
void complain(const char *format, ...)
{
	va_list args;

	fflush(stdout);
	output_failed();
	flockfile(stderr);
	fputs("tileshift: ", stderr);
	va_start(args, format);
	vfprintf(stderr, format, args);
	va_end(args);
	fputc('\n', stderr);
	funlockfile(stderr);
}

/* Pass on the result of an allocation, or exit if it failed. */
void *must(void *allocated)
{
	if (!allocated) {
		complain("out of memory");
		exit(EXIT_LIMIT);
	}
	return allocated;
}

/* Is @out a terminal that understands escape sequences? */
bool is_terminal(FILE *out)
{
	return isatty(fileno(out)) && strcmp(getenv("TERM") ?: "", "dumb");
}

static bool wants_colour(FILE *out)
{
	const char *refusal = getenv("NO_COLOR");

	return !(refusal && *refusal) && is_terminal(out);
}

/* The sequence that switches @out to a colour; empty where none belongs. */
const char *colour(FILE *out, enum colour which)
{
	static const char *const sequences[] = {
		[COLOUR_PLAIN] = "\033[0m",   [COLOUR_GOOD] = "\033[32m",
		[COLOUR_BAD] = "\033[31m",    [COLOUR_WARNING] = "\033[33m",
		[COLOUR_MARK] = "\033[1;36m",
	};
	/* A batch would otherwise ask the kernel twice for every board. */
	static _Thread_local int on_stdout = -1;

	if (out != stdout)
		return wants_colour(out) ? sequences[which] : "";
	if (on_stdout < 0)
		on_stdout = wants_colour(stdout);
	return on_stdout ? sequences[which] : "";
}

/* Has standard output failed?  A batch asks after each board, and stops. */
bool output_failed(void)
{
	if (!ferror(stdout))
		return false;
	if (!write_error) {
		/* errno may have changed since; failing again restores it. */
		fflush(stdout);
		write_error = errno ?: EIO;
	}
	return true;
}

/* Flush standard output, and turn a failure to write it into the status. */
int output_finish(int status)
{
	fflush(stdout);
	if (!output_failed())
		return status;
	complain("cannot write the output: %s", strerror(write_error));
	return exit_worst(status, EXIT_BAD_INPUT);
}
