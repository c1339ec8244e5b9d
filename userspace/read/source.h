/* SPDX-License-Identifier: GPL-2.0-only */
/* Step 1: the bytes of a file or a string. */
#ifndef TILESHIFT_READ_SOURCE_H
#define TILESHIFT_READ_SOURCE_H

#include "puzzle/env.h"

/**
 * struct source - bytes, read only as they are needed
 * @fd: where more come from; negative once no more will
 * @terminal: a person may be typing them
 * @error: the errno that ended them early, or zero
 * @next: the first byte not yet taken
 * @end: the end of those at hand
 * @buffer: holds them, for a file
 */
struct source {
	int fd;
	bool terminal;
	int error;
	const u8 *next;
	const u8 *end;
	u8 buffer[16384];
};

void source_from_file(struct source *source, int fd);
void source_from_text(struct source *source, const char *text, size_t size);
int source_peek(struct source *source);
int source_take(struct source *source);
bool source_pauses(const struct source *source);

#endif /* TILESHIFT_READ_SOURCE_H */
