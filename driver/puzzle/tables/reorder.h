/* SPDX-License-Identifier: GPL-2.0-only */
/* Applying one slide to 24 orders at once, for building the databases. */
#ifndef TILESHIFT_TABLES_REORDER_H
#define TILESHIFT_TABLES_REORDER_H

#include "index.h"

/* A word has a bit for each order of members 0 to 3, the "low" ones. */
#define TS_LOW_MEMBERS 4
#define TS_WORD_ORDERS 24

/* The set of the orders @at * %TS_WORD_ORDERS + n, for each bit n of @bits. */
struct ts_word {
	u32 bits;
	u32 at;
};

/* What a shift does to one word: where it goes, and how it is shuffled. */
struct ts_word_move {
	u16 at;
	u16 shuffle;
};

/**
 * struct ts_reorder - the effect of every shift on every word
 * @size: members in the group
 * @words: words that its orders fill
 * @shuffles: where the bits of one byte of a word go: by the shuffle, which of
 *	the three bytes it is, and its value
 * @moves: by the shift's from, its to, and the word
 */
struct ts_reorder {
	unsigned int size;
	unsigned int words;
	u32 shuffles[TS_LOW_MEMBERS * TS_LOW_MEMBERS][3][256];
	struct ts_word_move moves[];
};

struct ts_reorder *ts_reorder_create(unsigned int size);
void ts_reorder_fill(struct ts_reorder *reorder, unsigned int at);

/* The moves of all words under @shift. */
static inline const struct ts_word_move *ts_reorder_moves(
	const struct ts_reorder *reorder, const struct ts_shift *shift)
{
	return &reorder->moves[(shift->from * reorder->size + shift->to) *
			       reorder->words];
}

static inline struct ts_word ts_reorder_word(const struct ts_reorder *reorder,
					     const struct ts_word_move *moves,
					     struct ts_word word)
{
	struct ts_word_move move = moves[word.at];
	const u32(*shuffle)[256] = reorder->shuffles[move.shuffle];

	return (struct ts_word){
		.bits = shuffle[0][word.bits & 0xff] |
			shuffle[1][word.bits >> 8 & 0xff] |
			shuffle[2][word.bits >> 16],
		.at = move.at,
	};
}

#endif /* TILESHIFT_TABLES_REORDER_H */
