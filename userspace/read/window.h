/* SPDX-License-Identifier: GPL-2.0-only */
/* Step 7: the rows to come, read no further ahead than is asked. */
#ifndef TILESHIFT_READ_WINDOW_H
#define TILESHIFT_READ_WINDOW_H

#include "pieces.h"
#include "row.h"

/* How far one can look ahead, and room for that and one more piece. */
#define WINDOW_REACH 192
#define WINDOW_ROWS 256

/**
 * struct window - rows that have been read and not yet used
 * @pieces: the step before
 * @hurry: an answer is at hand, so a pause in the text is not waited out
 * @paused: such a pause has come
 * @ended: no more rows will come
 * @first: the oldest row's index in @rows
 * @count: how many there are
 * @rows: a ring
 */
struct window {
	struct pieces pieces;
	bool hurry;
	bool paused;
	bool ended;
	unsigned int first;
	unsigned int count;
	struct row rows[WINDOW_ROWS];
};

const struct row *window_row(struct window *window, unsigned int at);
unsigned int window_skip_marks(struct window *window, unsigned int at);
void window_drop(struct window *window, unsigned int count);

static inline struct lines *window_lines(struct window *window)
{
	return &window->pieces.objects.lines;
}

static inline struct source *window_source(struct window *window)
{
	return &window_lines(window)->decoder.source;
}

#endif /* TILESHIFT_READ_WINDOW_H */
