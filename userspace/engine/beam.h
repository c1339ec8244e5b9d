/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * A beam search, which its caller runs one slide at a time:
 *
 *	while (beam_step(beam))
 *		show progress, or break off;
 *	length = beam_best(beam, slides);
 *
 * It usually reaches the goal, but promises only to end.
 */
#ifndef TILESHIFT_BEAM_H
#define TILESHIFT_BEAM_H

#include "puzzle/board.h"

struct beam;

struct beam *beam_create(const struct ts_board *board,
			 const struct ts_board *goal, unsigned int width,
			 unsigned int max_depth);
void beam_destroy(struct beam *beam);
unsigned int beam_step(struct beam *beam);
unsigned int beam_best(const struct beam *beam, u8 *slides);

#endif /* TILESHIFT_BEAM_H */
