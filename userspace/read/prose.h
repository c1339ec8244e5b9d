/* SPDX-License-Identifier: GPL-2.0-only */
/* Tells the text around boards from the boards. */
#ifndef TILESHIFT_READ_PROSE_H
#define TILESHIFT_READ_PROSE_H

#include "token.h"

enum prose {
	PROSE_NONE, /* cells, or a failed attempt at them */
	PROSE_TITLE, /* words for people */
	PROSE_RULE, /* neither letters nor digits: a border or a fence */
};

enum prose prose_kind(const char *text);
size_t prose_label(const char *text);

#endif /* TILESHIFT_READ_PROSE_H */
