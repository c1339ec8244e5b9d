// SPDX-License-Identifier: GPL-2.0-only
/* The line that a terminal shows during a long search. */

#include <unistd.h>

#include "output.h"
#include "progress.h"

/* A search that ends sooner would only make the screen flicker. */
#define QUIET_NS (NSEC_PER_SEC / 4)
#define ERASE_LINE "\r\033[K"

static bool shown;

/* A job in the background must not write over the shell's prompt. */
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

void progress_show(const struct tileshift_solve *search)
{
	double seconds = (double)search->elapsed_ns / NSEC_PER_SEC;
	char nodes[16], rate[16];

	if (search->elapsed_ns < QUIET_NS || !watched())
		return;
	abbreviate(nodes, sizeof(nodes), search->nodes);
	abbreviate(rate, sizeof(rate), search->nodes / seconds);
	fprintf(stderr, ERASE_LINE "bound %u, %s nodes, %s nodes/s, %.1f s ",
		search->lower_bound, nodes, rate, seconds);
	shown = true;
}

void progress_clear(void)
{
	if (shown)
		fputs(ERASE_LINE, stderr);
	shown = false;
}
