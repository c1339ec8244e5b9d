/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * What the device should hold after any series of calls.  The model borrows the
 * driver's parser, which has a fuzzer of its own, and nothing else.
 */
#ifndef TILESHIFT_FUZZ_MODEL_H
#define TILESHIFT_FUZZ_MODEL_H

#include "../../../driver/puzzle/parser.h"
#include "oracle.h"

#define MODEL_USERS 3

/**
 * struct model - one open file
 * @fd: the real one
 * @mode: %O_RDONLY, %O_WRONLY or %O_RDWR
 * @user: who opened it, from 0
 * @in_text: a text has begun and not ended
 * @parser: that text
 * @reading: what the last text meant
 * @goal: all zeros for the default
 * @heuristic: that of the search so far; zero if there is none
 * @nodes: the search has expanded at least this many
 * @nodes_exact: and no more
 * @bound: the search has proven at least this
 * @report: what has been read of the report
 */
struct model {
	int fd;
	int mode;
	unsigned int user;
	bool in_text;
	struct ts_parser parser;
	struct ts_reading reading;
	struct tileshift_board goal;
	unsigned int heuristic;
	u64 nodes;
	bool nodes_exact;
	unsigned int bound;
	char report[REPORT_ROOM];
};

void model_open(struct model *file, int flags, unsigned int user);
/* These return the call's error, as a negative errno, or zero. */
int model_write(struct model *file, const char *text, size_t count);
int model_board(struct model *file, struct tileshift_board *board);
int model_puzzle(struct model *file, struct truth *truth);
int model_fault(struct model *file, struct tileshift_fault *fault);
void model_set_goal(struct model *file, const struct tileshift_board *goal);
/* A search with @wanted is about to run; returns what that comes to. */
unsigned int model_search(struct model *file, unsigned int wanted);

#endif /* TILESHIFT_FUZZ_MODEL_H */
