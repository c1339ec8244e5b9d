/* SPDX-License-Identifier: GPL-2.0-only */
/* A subcommand.  The file cmd/NAME.c defines NAME_command; main.c lists it. */
#ifndef TILESHIFT_COMMAND_H
#define TILESHIFT_COMMAND_H

#include <getopt.h>

#include "options.h"
#include "output.h"

/**
 * struct command - what main() needs to know about a subcommand
 * @name: as typed
 * @summary: one short line without a full stop, for the list of subcommands
 * @operands: what follows the options in the usage line; NULL refuses any
 * @about: whole lines that --help prints under the usage line; optional
 * @help: whole lines that describe @options, each text from column 25; optional
 * @example: whole lines, indented by two spaces, that end --help
 * @common: the common options that it takes, as TAKES_* bits
 * @unlisted: those of @common that --help leaves out, being of no use here
 * @options: its own long options, ended by zeros; each val is a letter; optional
 * @option: take one of @options.  Returns false after saying what is wrong.
 * @run: do the work, given the operands alone.  Returns an &enum exit_status.
 */
struct command {
	const char *name;
	const char *summary;
	const char *operands;
	const char *about;
	const char *help;
	const char *example;
	unsigned int common;
	unsigned int unlisted;
	const struct option *options;
	bool (*option)(int letter, const char *value);
	int (*run)(const struct options *options, int argc, char **argv);
};

extern const struct command check_command;
extern const struct command doctor_command;
extern const struct command escape_command;
extern const struct command format_command;
extern const struct command load_command;
extern const struct command play_command;
extern const struct command result_command;
extern const struct command shuffle_command;
extern const struct command solve_command;
extern const struct command unload_command;
extern const struct command verify_command;

#endif /* TILESHIFT_COMMAND_H */
