// SPDX-License-Identifier: GPL-2.0-only
/*
 * Step 1: the bytes of a file or a string.
 *
 * This uses read() and not stdio, which cannot tell whether a byte is waiting.
 */

#include <poll.h>
#include <unistd.h>

#include "source.h"

/* Longer than a program takes between lines, shorter than a person notices. */
#define PAUSE_MS 50

void source_from_file(struct source *source, int fd)
{
	source_from_text(source, "", 0);
	source->fd = fd;
	source->terminal = isatty(fd);
}

void source_from_text(struct source *source, const char *text, size_t size)
{
	source->fd = -1;
	source->terminal = false;
	source->error = 0;
	source->next = (const u8 *)text;
	source->end = source->next + size;
}

static bool stays_silent(int fd, int timeout_ms)
{
	struct pollfd wanted = { .fd = fd, .events = POLLIN };

	return poll(&wanted, 1, timeout_ms) == 0;
}

static void refill(struct source *source)
{
	ssize_t size;

	/* The sender may be waiting for the answers so far. */
	fflush(stdout);

	/* Whoever shares the file may have made it non-blocking. */
	do {
		size = read(source->fd, source->buffer, sizeof(source->buffer));
	} while (size < 0 && errno == EAGAIN && !stays_silent(source->fd, -1));

	if (size <= 0) {
		source->error = size ? errno : 0;
		source->fd = -1;
		return;
	}
	source->next = source->buffer;
	source->end = source->buffer + size;
}

/* The next byte, or EOF. */
int source_peek(struct source *source)
{
	if (source->next == source->end && source->fd >= 0)
		refill(source);
	return source->next == source->end ? EOF : *source->next;
}

int source_take(struct source *source)
{
	int byte = source_peek(source);

	if (byte != EOF)
		source->next++;
	return byte;
}

/* Has the sender stopped for now, without ending the text? */
bool source_pauses(const struct source *source)
{
	return source->next == source->end && source->fd >= 0 &&
	       stays_silent(source->fd, PAUSE_MS);
}
