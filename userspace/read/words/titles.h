/* SPDX-License-Identifier: GPL-2.0-only */
/* Tells a title from a line of cells, and a label from the cells after it. */
#ifndef TILESHIFT_READ_TITLES_H
#define TILESHIFT_READ_TITLES_H

#include "heading.h"

enum line_kind {
	LINE_CELLS, /* cells, or a failed attempt at them */
	LINE_TITLE, /* words for people */
	LINE_RULE, /* neither letters nor digits: a border or a fence */
};

enum line_kind titles_line_kind(struct span line);
bool titles_label_packed_cells(const char *line);
bool titles_may_be_packed(const char *title);
bool titles_is_date(const char *line);
bool titles_is_legend(const char *line);
size_t titles_label_length(const char *line);

#endif /* TILESHIFT_READ_TITLES_H */
