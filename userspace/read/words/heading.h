/* SPDX-License-Identifier: GPL-2.0-only */
/* What the words around a board say: its size, its role, and other numbers. */
#ifndef TILESHIFT_READ_HEADING_H
#define TILESHIFT_READ_HEADING_H

#include "parts.h"
#include "roles.h"

/**
 * struct heading - what titles and labels say about the board after them
 * @size: its size
 * @size_touches: that size is like "rows: 2", with no empty line between it and the board above
 * @size_is_key: words name that size or its sides, as in "Size: 3x3" and "3x2 (HxW)"
 * @has_order: they say which side comes first, as "HxW" and "width x height" do
 * @size_apart: an empty line has come after it
 * @loose: that size may be about something else, so a board need not obey it
 * @own_size: that size is for the boards of one JSON object or table line alone
 * @is_fifteen: they are "15-puzzle" or little more, so the size of the boards above is not its own
 * @goal: it is a goal
 * @claim: how strongly they say so; pairs.c settles a claim that is not sure
 * @is_end: one of them is the word "END" alone
 * @unpaired: their claim was not followed, as that of "Final:" is not without a start beside it
 * @start: they call it a board, a start or the like
 * @says_start: they do so with a label such as "Start:"
 * @sure_start: they are only "Start", "Initial state" or the like
 * @may_be_caption: those words, after any "(b)", have no colon or the like, so they may be for the board above
 * @has_colon: the words for a start or a goal end with a colon, so they are no caption
 * @has_text: there is a title, a label or another column at all
 * @has_words: some title or label among them has no number
 * @after_blank: an empty line is among them
 * @own: it is the goal in a JSON object or table line, and so for that board alone
 * @hints_goal: they seem to describe a goal, but in no way that can be read
 * @doubts_goal: likewise, or they may be about something else
 * @notes_goal: like @hints_goal, but in a note or a column, and so for this board alone
 * @two_goals: its record has two goals that differ, so neither is used
 * @tiles_to_come: below a goal's label, bit N is set until they name the tile N
 * @names_goal: they may call it the goal, if only as "Find a path to the goal:" does
 * @names_outcome: likewise, but with a word such as "Objective" or "Output"
 * @has_name: the board has a name without a number, as in "easy:" or a JSON member
 * @same_goal: they say that its goal is the same as before
 * @reordered: a program turns its cells round, or its label or record says "column-major"
 * @in_columns: they say that cells are given by columns, which holds for later boards too
 * @names_rows: they speak of a row, which ends that
 * @binds_rows: they are R's rbind() or list(), where the c of each c() names no column
 * @part: the row or column that the last of them names
 * @hash: they are a comment without letters, whose # may be the gap
 * @has_gap: they begin with cells, of which one is the gap
 * @gap_tile: the tile that they call the gap, as in "8 is the blank"; or zero
 * @warning: NULL, or a warning about the JSON object or table line that the board is from
 * @numbers: bit N is set if they mention the number N, and bit 63 for any above
 * @unnamed: like @numbers, but without those that a word names, as in "Trial 2"
 * @digits: likewise for each digit, in case those are packed cells
 */
struct heading {
	struct size size;
	bool size_touches;
	bool size_is_key;
	bool has_order;
	bool size_apart;
	bool loose;
	bool own_size;
	bool is_fifteen;
	bool goal;
	enum goal_claim claim;
	bool is_end;
	bool unpaired;
	bool start;
	bool says_start;
	bool sure_start;
	bool may_be_caption;
	bool has_colon;
	bool has_text;
	bool has_words;
	bool after_blank;
	bool own;
	bool hints_goal;
	bool doubts_goal;
	bool notes_goal;
	bool two_goals;
	u16 tiles_to_come;
	bool names_goal;
	bool names_outcome;
	bool has_name;
	bool same_goal;
	bool reordered;
	bool in_columns;
	bool names_rows;
	bool binds_rows;
	struct part part;
	bool hash;
	bool has_gap;
	unsigned int gap_tile;
	const char *warning;
	u64 numbers;
	u64 unnamed;
	u16 digits;
};

void heading_read(struct heading *heading, struct span words);
void heading_read_value(struct heading *heading, enum topic topic,
			struct span value);
void heading_own_size(struct heading *heading, const struct heading *own);
void heading_share(struct heading *heading, const struct heading *other);
void heading_add(struct heading *heading, const struct heading *other);
void heading_note_blank(struct heading *heading);
void heading_weaken_goal(struct heading *heading, struct span title);

#endif /* TILESHIFT_READ_HEADING_H */
