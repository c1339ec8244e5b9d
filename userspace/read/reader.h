/* SPDX-License-Identifier: GPL-2.0-only */
/* The boards of one text, with their goals, and its mistakes. */
#ifndef TILESHIFT_READ_READER_H
#define TILESHIFT_READ_READER_H

#include "input.h"

struct reader;

struct reader *reader_from_file(const char *path,
				const struct input_hints *hints);
struct reader *reader_from_string(const char *string, size_t length,
				  const struct input_hints *hints);
const char *reader_failure(const struct reader *reader);
bool reader_next(struct reader *reader, struct input_item *item);
void reader_destroy(struct reader *reader);

#endif /* TILESHIFT_READ_READER_H */
