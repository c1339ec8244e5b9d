/* SPDX-License-Identifier: GPL-2.0-only */
/* Step 10: the boards of one text, and its mistakes, in order. */
#ifndef TILESHIFT_READ_READER_H
#define TILESHIFT_READ_READER_H

#include "cause.h"

struct reader;

/* @size is the size that every board must have, if one was given. */
struct reader *reader_from_file(int fd, struct shape size);
struct reader *reader_from_text(const char *text, size_t length,
				struct shape size);
bool reader_next(struct reader *reader, struct finding *finding);
void reader_destroy(struct reader *reader);

#endif /* TILESHIFT_READ_READER_H */
