/* SPDX-License-Identifier: GPL-2.0-only */
/* Tells from a name which row or column of a board it stands for. */
#ifndef TILESHIFT_READ_PARTS_H
#define TILESHIFT_READ_PARTS_H

#include "read/text/token.h"

enum part_kind {
	PART_NONE,
	PART_COLUMN, /* "col2", "Column B", "left" */
	PART_NUMBERED_ROW, /* "row2" */
	PART_NAMED_ROW, /* "top", "second_row" */
};

/* A row's @index is its number, or else its place, counted from 0 at the top. */
struct part {
	enum part_kind kind;
	unsigned int index;
};

/* The index of a row called "bottom" or "last". */
#define PART_BOTTOM TILESHIFT_MAX_SIDE

struct part parts_name(struct span name);
bool parts_are_columns(struct span words);
bool parts_note_columns(struct span words);
bool parts_are_rows(struct span words);

#endif /* TILESHIFT_READ_PARTS_H */
