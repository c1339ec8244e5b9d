/* SPDX-License-Identifier: GPL-2.0-only */
/* Finds the records of YAML and TOML, so that what one says stays in it. */
#ifndef TILESHIFT_READ_BLOCKS_H
#define TILESHIFT_READ_BLOCKS_H

#include "puzzle/env.h"

/**
 * struct blocks - what the lines so far say of the next; starts as zeros
 * @first_line: where the record in hand starts
 * @indent: the column of the last key, such as "start:"
 * @opens_block: the last line ended with a colon
 * @opens_section: it was like "[puzzle]"
 * @after_start: the last record with a name was called the start
 */
struct blocks {
	unsigned long first_line;
	size_t indent;
	bool opens_block;
	bool opens_section;
	bool after_start;
};

struct lines;

void blocks_note_line(struct lines *lines, const char *line);
void blocks_note_setting(struct lines *lines, const char *title);

#endif /* TILESHIFT_READ_BLOCKS_H */
