// SPDX-License-Identifier: GPL-2.0-only
/* The command line, and the options that subcommands share. */

#include <ctype.h>

#include "cmd/command.h"
#include "read/goals.h"
#include "system/machine.h"

#define MAX_TIMEOUT_SECONDS 1000000000

/* getopt_long() returns this plus N for common[N]; no letter is so large. */
#define FIRST_COMMON 256

bool option_number(const char *name, const char *value, u64 least, u64 most,
		   u64 *number)
{
	char *end;

	errno = 0;
	*number = strtoull(value, &end, 10);
	if (isdigit((u8)*value) && !*end && !errno && *number >= least &&
	    *number <= most)
		return true;
	complain("%s takes a whole number from %llu to %llu, not '%s'", name,
		 least, most, value);
	return false;
}

/* Returns the index of @value among @choices, or -1. */
int option_choice(const char *name, const char *value,
		  const char *const *choices, size_t count)
{
	char list[256] = "";
	size_t i;

	for (i = 0; i < count; i++) {
		size_t used = strlen(list);
		const char *joint = i + 1 < count ? ", " : " or ";

		if (!strcmp(value, choices[i]))
			return i;
		snprintf(list + used, sizeof(list) - used, "%s%s",
			 i ? joint : "", choices[i]);
	}
	complain("%s takes %s, not '%s'", name, list, value);
	return -1;
}

static bool take_goal(struct options *options, const char *value)
{
	options->goal_text = value;
	options->hints.goals = GOALS_IGNORED;
	return true;
}

static bool take_size(struct options *options, const char *value)
{
	char width[3], height[3], extra;
	bool square = sscanf(value, "%2[0-9]%c", width, &extra) == 1;

	if (square || sscanf(value, "%2[0-9]%*1[xX]%2[0-9]%c", width, height,
			     &extra) == 2) {
		options->hints.width = atoi(width);
		options->hints.height = atoi(square ? width : height);
		if (ts_side_valid(options->hints.width) &&
		    ts_side_valid(options->hints.height))
			return true;
	}
	complain("--size takes WIDTHxHEIGHT or one side, each from %d to %d, not '%s'",
		 TILESHIFT_MIN_SIDE, TILESHIFT_MAX_SIDE, value);
	return false;
}

static bool not_empty(const char *name, const char *value)
{
	if (!*value)
		complain("%s needs a value", name);
	return *value;
}

static bool take_column(struct options *options, const char *value)
{
	options->hints.column = value;
	return not_empty("--column", value);
}

static bool take_gap(struct options *options, const char *value)
{
	options->hints.gap = value;
	return not_empty("--gap", value);
}

static bool take_timeout(struct options *options, const char *value)
{
	char *end;
	double seconds = strtod(value, &end);

	if (*end || !(seconds > 0 && seconds <= MAX_TIMEOUT_SECONDS)) {
		complain("--timeout takes seconds, above 0 and up to %d, not '%s'",
			 MAX_TIMEOUT_SECONDS, value);
		return false;
	}
	/* Zero would mean the default. */
	options->search.timeout_ns = max(seconds * NSEC_PER_SEC, 1);
	return true;
}

static bool take_max_nodes(struct options *options, const char *value)
{
	u64 nodes;

	if (!option_number("--max-nodes", value, 1, ULLONG_MAX, &nodes))
		return false;
	options->search.max_nodes = nodes;
	return true;
}

static bool take_max_length(struct options *options, const char *value)
{
	u64 length;

	if (!option_number("--max-length", value, 1, TILESHIFT_MAX_SLIDES,
			   &length))
		return false;
	options->search.max_length = length;
	return true;
}

static bool take_heuristic(struct options *options, const char *value)
{
	static const char *const names[] = {
		[TILESHIFT_HEURISTIC_AUTO] = "auto",
		[TILESHIFT_HEURISTIC_MANHATTAN] = "manhattan",
		[TILESHIFT_HEURISTIC_LINEAR_CONFLICT] = "linear-conflict",
		[TILESHIFT_HEURISTIC_TABLES] = "tables",
	};
	int choice = option_choice("--heuristic", value, names,
				   ARRAY_SIZE(names));

	options->search.heuristic = choice;
	return choice >= 0;
}

static bool take_device(struct options *options, const char *value)
{
	options->engine.device = value;
	return true;
}

static bool take_engine(struct options *options, const char *value)
{
	static const char *const names[] = { "device", "user" };
	int choice = option_choice("--engine", value, names, ARRAY_SIZE(names));

	options->engine.user = choice == 1;
	return choice >= 0;
}

static bool take_tables(struct options *options, const char *value)
{
	int choice = option_choice("--tables", value, ts_tier_names, TS_TIERS);

	options->tables = value;
	options->engine.tier = choice;
	return choice >= 0;
}

static bool take_json(struct options *options, const char *value)
{
	(void)value;
	options->json = true;
	return true;
}

static bool take_help(struct options *options, const char *value)
{
	(void)value;
	options->help = true;
	return true;
}

/*
 * @value names the option's value, if it has one.  A subcommand takes the
 * option if it asks for @bit; all take those whose @bit is 0.
 */
static const struct common_option {
	const char *name;
	const char *value;
	unsigned int bit;
	bool (*take)(struct options *options, const char *value);
	const char *help;
} common[] = {
	{ "goal", "GOAL", TAKES_GOAL, take_goal,
	  "last (the default), first, snail, a board or a file" },
	{ "size", "WxH", TAKES_SIZE, take_size,
	  "the boards' size, width first; 4 means 4x4" },
	{ "column", "NAME|N", TAKES_HINTS, take_column,
	  "the column of a table that holds the board, from 1" },
	{ "gap", "TEXT", TAKES_HINTS, take_gap,
	  "how the input spells the gap, if that is unusual" },
	{ "timeout", "SECONDS", TAKES_LIMITS, take_timeout,
	  "search time for each board (default: timeout_ms, 10 s)" },
	{ "max-nodes", "N", TAKES_LIMITS, take_max_nodes,
	  "stop a search after about N nodes" },
	{ "max-length", "N", TAKES_LIMITS, take_max_length,
	  "seek no solution of more than N slides (default: 512)" },
	{ "heuristic", "NAME", TAKES_LIMITS, take_heuristic,
	  "auto (default), manhattan, linear-conflict or tables" },
	{ "device", "PATH", TAKES_DEVICE, take_device,
	  "the device (default: " DEFAULT_DEVICE ")" },
	{ "engine", "NAME", TAKES_ENGINE, take_engine,
	  "device (default), or user: the same code, in-process" },
	{ "tables", "SIZE", TAKES_TABLES, take_tables,
	  "the tables: none, small (default), medium or large" },
	{ "json", NULL, TAKES_JSON, take_json, "print one JSON object a line" },
	{ "help", NULL, 0, take_help, "print this help" },
	/* Keep --g and --e, which getopt_long() would refuse as ambiguous. */
	{ "g", "GOAL", TAKES_GOAL, take_goal, NULL },
	{ "e", "NAME", TAKES_LIMITS, take_engine, NULL },
};

static bool takes(const struct command *command,
		  const struct common_option *option)
{
	return !option->bit || command->common & option->bit;
}

void options_help(const struct command *command)
{
	const struct common_option *option;
	char left[32];

	printf("Usage: tileshift %s [OPTIONS]%s%s\n\n", command->name,
	       command->operands ? " " : "", command->operands ?: "");
	if (command->about)
		fputs(command->about, stdout);
	else
		printf("%s.\n", command->summary);

	printf("\nOptions:\n%s", command->help ?: "");
	for (option = common; option < common + ARRAY_SIZE(common); option++) {
		if (!option->help || !takes(command, option) ||
		    command->unlisted & option->bit)
			continue;
		snprintf(left, sizeof(left), "--%s %s", option->name,
			 option->value ?: "");
		printf("  %-21s %s\n", left, option->help);
	}
	printf("\nExample:\n%s", command->example);
}

/* The table for getopt_long(), which the caller frees. */
static struct option *all_options(const struct command *command)
{
	struct option *table;
	size_t used = 0, i;

	while (command->options && command->options[used].name)
		used++;
	table = must(calloc(used + ARRAY_SIZE(common) + 1, sizeof(*table)));
	for (i = 0; i < used; i++)
		table[i] = command->options[i];

	for (i = 0; i < ARRAY_SIZE(common); i++) {
		if (!takes(command, &common[i]))
			continue;
		table[used++] = (struct option){
			.name = common[i].name,
			.has_arg = common[i].value ? required_argument :
						     no_argument,
			.val = FIRST_COMMON + i,
		};
	}
	return table;
}

/* Is @word an option?  Not all with a dash are: "-" and "-1" can be the gap. */
static bool is_option(const char *word)
{
	return word[0] == '-' && isalpha((u8)word[word[1] == '-' ? 2 : 1]);
}

static bool take_option(struct options *options, const struct command *command,
			const struct option *table, int argc, char **argv)
{
	const char *word = argv[optind];
	int key = getopt_long(argc, argv, "+:h", table, NULL);

	if (key >= FIRST_COMMON)
		return common[key - FIRST_COMMON].take(options, optarg);
	if (key == 'h' && word[1] == 'h')
		return take_help(options, NULL);
	if (key != ':' && key != '?')
		return command->option(key, optarg);

	if (key == ':')
		complain("%s needs a value", word);
	else
		complain("%s has no option '%s'; see 'tileshift %s --help'",
			 command->name, word, command->name);
	return false;
}

/* Check that the options, each of them valid, also fit together. */
static bool consistent(const struct options *options,
		       const struct command *command)
{
	const struct ts_board *goal = &options->goal.board;

	if (options->tables && !options->engine.user &&
	    command->common & TAKES_ENGINE) {
		complain("--tables needs --engine user; the device's tables are chosen by 'tileshift load --tables %s'",
			 options->tables);
		return false;
	}
	if (options->goal.kind == GOAL_BOARD && options->hints.width &&
	    (goal->width != options->hints.width ||
	     goal->height != options->hints.height)) {
		complain("--goal is %ux%u, but --size is %ux%u", goal->width,
			 goal->height, options->hints.width,
			 options->hints.height);
		return false;
	}
	return true;
}

/**
 * options_parse() - take the options out of a subcommand's arguments
 * @options: filled with the common ones
 * @command: the subcommand, which is handed its own
 * @argc: the number of @argv
 * @argv: the subcommand's name and arguments; left holding only the operands
 *
 * Return: the number of operands, or -1 after saying what is wrong.
 */
int options_parse(struct options *options, const struct command *command,
		  int argc, char **argv)
{
	struct option *table = all_options(command);
	bool good = true, ended = false;
	int count = 0;

	*options = (struct options){
		.engine = { .device = DEFAULT_DEVICE, .tier = TS_TIER_SMALL },
	};
	optind = 1;
	while (good && !options->help && optind < argc) {
		if (!ended && !strcmp(argv[optind], "--")) {
			ended = true;
			optind++;
		} else if (!ended && is_option(argv[optind])) {
			good = take_option(options, command, table, argc, argv);
		} else {
			argv[count++] = argv[optind++];
		}
	}
	free(table);
	argv[count] = NULL;

	if (options->help)
		return 0;
	if (good && count && !command->operands) {
		complain("%s takes only options, not '%s'", command->name,
			 argv[0]);
		return -1;
	}
	/* The goal comes last, since --size may be needed to read it. */
	if (good && options->goal_text)
		good = goal_read(&options->goal, options->goal_text,
				 &options->hints);
	return good && consistent(options, command) ? count : -1;
}

struct request options_request(const struct options *options,
			       enum question question)
{
	return (struct request){
		.engine = options->engine,
		.question = question,
		.search = options->search,
	};
}

/* What a message calls the chosen engine. */
const char *options_engine_name(const struct options *options)
{
	return options->engine.user ? "--engine user" : options->engine.device;
}

/*
 * The goal when no board gives the size: --size or --goal does, or it is 4x4.
 */
void options_goal(const struct options *options, struct ts_board *goal)
{
	goal_resolve(&options->goal, options->hints.width ?: 4,
		     options->hints.height ?: 4, goal);
}
