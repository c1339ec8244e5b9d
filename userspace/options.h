/* SPDX-License-Identifier: GPL-2.0-only */
/* The command line, and the options that subcommands share. */
#ifndef TILESHIFT_OPTIONS_H
#define TILESHIFT_OPTIONS_H

#include "engine/answer.h"
#include "read/input.h"

struct command;

enum {
	TAKES_GOAL = BIT(0),
	TAKES_SIZE = BIT(1),
	TAKES_JSON = BIT(2),
	TAKES_DEVICE = BIT(3),
	TAKES_ENGINE = BIT(4),
	TAKES_TABLES = BIT(5),
	/* --timeout, --max-nodes, --max-length and --heuristic */
	TAKES_LIMITS = BIT(6),
	/* --column and --gap */
	TAKES_HINTS = BIT(7),
	TAKES_ALL = BIT(8) - 1,
};

/**
 * struct options - the common options; zero means not given
 * @goal: --goal; %GOAL_LAST if not given
 * @goal_text: --goal, as typed
 * @hints: --size, --column and --gap
 * @json: --json
 * @engine: --engine, --device and --tables, or their defaults
 * @tables: --tables, as typed
 * @search: the limits and the heuristic, as a request to copy and send
 * @help: --help
 */
struct options {
	struct goal goal;
	const char *goal_text;
	struct input_hints hints;
	bool json;
	struct engine_choice engine;
	const char *tables;
	struct tileshift_solve search;
	bool help;
};

int options_parse(struct options *options, const struct command *command,
		  int argc, char **argv);
void options_help(const struct command *command);

struct request options_request(const struct options *options,
			       enum question question);
const char *options_engine_name(const struct options *options);
void options_goal(const struct options *options, struct ts_board *goal);

/* For an option's value.  @name is such as "--jobs"; failure is reported. */
bool option_number(const char *name, const char *value, u64 least, u64 most,
		   u64 *number);
int option_choice(const char *name, const char *value,
		  const char *const *choices, size_t count);

#endif /* TILESHIFT_OPTIONS_H */
