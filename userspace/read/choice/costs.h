/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * The reader asks which way to cut a text into boards is the likeliest.  Each way
 * pays for what is unlikely about it, and the cheapest wins.
 *
 * Only the ratios matter.  After changing one, run tests/reader/compare.py.
 */
#ifndef TILESHIFT_READ_COSTS_H
#define TILESHIFT_READ_COSTS_H

/* A typing mistake in a board, or a line that belongs to none. */
#define COST_SLIP 12U

/* Most texts have no slip at all, so a way that needs any pays this once. */
#define COST_ANY_SLIP 24U

/* Where one slip is, others are likelier. */
#define COST_SECOND_SLIP 8U
#define COST_FURTHER_SLIP 4U

/* A text that leaves its layout: another form of board, or a count not kept. */
#define COST_CHANGE 8U

/* What is allowed but rare, such as a board that is no square, or has no 0. */
#define COST_ODD 4U

/* Details, which tell apart ways with as many slips. */
#define COST_LACK 3U /* each cell that a row lacks */
#define COST_NUMBER 2U /* each number of a stray line, or lost row of a board */
#define COST_DIGIT \
	1U /* each packed digit of a stray line, or far too large tile */

/* A board is refused unless it is this much cheaper than a slip in its rows. */
#define COST_TIE 2U

#endif /* TILESHIFT_READ_COSTS_H */
