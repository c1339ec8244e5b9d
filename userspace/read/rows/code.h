/* SPDX-License-Identifier: GPL-2.0-only */
/* Reads the calls and the other values around a list of cells in a program. */
#ifndef TILESHIFT_READ_CODE_H
#define TILESHIFT_READ_CODE_H

#include "read/words/heading.h"

void code_take_calls(struct heading *heading, char *line, struct text *below);
bool code_heads_block(const char *line);
void code_bracket_string(char *text, bool of_strings);
void code_take_record(struct heading *heading, char *items);

#endif /* TILESHIFT_READ_CODE_H */
