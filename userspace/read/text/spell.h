/* SPDX-License-Identifier: GPL-2.0-only */
/* Rewrites what other programs print, in place, as the tokenizer knows it. */
#ifndef TILESHIFT_READ_SPELL_H
#define TILESHIFT_READ_SPELL_H

void spell_gap(char *text, const char *gap);
void spell_line(char *line, const char *gap);

#endif /* TILESHIFT_READ_SPELL_H */
