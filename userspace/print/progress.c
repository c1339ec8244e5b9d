// SPDX-License-Identifier: GPL-2.0-only
/* The line that a terminal shows during a long search. */

#include <unistd.h>

#include "output.h"
#include "progress.h"

/* A search that ends sooner would only make the screen flicker. */
#define QUIET_NS (NSEC_PER_SEC / 4)
#define REDRAW_NS (NSEC_PER_SEC / 20)
#define ERASE_LINE "\r\033[K"

/* The search time that the line shows, or zero if there is no line. */
static u64 shown_ns;

/*
 * Is standard error a terminal that we may draw on?  A job in the background
 * must not write over the shell's prompt.
 */
static bool watched(void)
{
	pid_t foreground = tcgetpgrp(STDERR_FILENO);

	return is_terminal(stderr) &&
	       (foreground < 0 || foreground == getpgrp());
}

/* Such as "12.3M". */
static void abbreviate(char *text, size_t size, double count)
{
	const char *unit = "kMGTPE";

	for (count /= 1000; count >= 1000 && unit[1]; count /= 1000)
		unit++;
	snprintf(text, size, "%.1f%c", count, *unit);
}

void progress_show(const struct tileshift_solve *search, bool building)
{
	double seconds = (double)search->elapsed_ns / NSEC_PER_SEC;
	char nodes[16], rate[16];

	if (search->elapsed_ns < max(QUIET_NS, shown_ns + REDRAW_NS) ||
	    !watched())
		return;
	shown_ns = search->elapsed_ns;
	if (building) {
		fprintf(stderr,
			ERASE_LINE "building tables for this shape, %.1f s ",
			seconds);
		return;
	}

	abbreviate(nodes, sizeof(nodes), search->nodes);
	abbreviate(rate, sizeof(rate), search->nodes / seconds);
	fprintf(stderr, ERASE_LINE "%s %u, %s nodes, %s nodes/s, %.1f s ",
		search->length ? "best" : "bound",
		search->length ?: search->lower_bound, nodes, rate, seconds);
}

void progress_clear(void)
{
	if (shown_ns)
		fputs(ERASE_LINE, stderr);
	shown_ns = 0;
}
