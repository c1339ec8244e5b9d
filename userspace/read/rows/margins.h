/* SPDX-License-Identifier: GPL-2.0-only */
/* Reads what stands beside a line's cells: a number, a label or a note. */
#ifndef TILESHIFT_READ_MARGINS_H
#define TILESHIFT_READ_MARGINS_H

#include "lines.h"

bool margins_take_name(struct lines *lines, char *line);
size_t margins_take_label(struct queue *queue, char *line);
bool margins_take_number(struct lines *lines, const char *line);
bool margins_note_goal(struct queue *queue, struct span cells,
		       enum goal_claim claim);
void margins_take_note(struct queue *queue, char *line);
char *margins_skip_number(char *line);

#endif /* TILESHIFT_READ_MARGINS_H */
