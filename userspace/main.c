// SPDX-License-Identifier: GPL-2.0-only
/* The tileshift command: find the subcommand and run it. */

#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

#include "cmd/command.h"
#include "system/interrupt.h"
#include "version.h" /* made by the build, from the file VERSION */

static const struct command *const commands[] = {
	&check_command, &doctor_command, &escape_command, &format_command,
	&load_command,	&play_command,	 &result_command, &shuffle_command,
	&solve_command, &unload_command, &verify_command, NULL,
};

static void list_commands(FILE *out)
{
	const struct command *const *command;

	fputs("Usage: tileshift SUBCOMMAND [OPTIONS] [FILE... | BOARD]\n\n"
	      "Check and solve sliding-tile puzzles with /dev/tileshift.\n\n",
	      out);
	for (command = commands; *command; command++)
		fprintf(out, "  %-9s %s\n", (*command)->name,
			(*command)->summary);
	fputs("\nExit status: 0 solvable or solved, 1 unsolvable, 2 bad input or usage,\n"
	      "3 limit reached, 4 no usable device.\n\n"
	      "Example:\n"
	      "  tileshift solve '1 2 3/4 0 6/7 5 8'\n\n"
	      "'tileshift SUBCOMMAND --help' lists a subcommand's options, which go after\n"
	      "its name.  'tileshift --version' prints the version.\n",
	      out);
}

static int run(const char *name, int argc, char **argv)
{
	const struct command *const *command = commands;
	struct options options;

	while (*command && strcmp((*command)->name, name))
		command++;
	if (!*command && name[0] == '-' && name[1]) {
		complain("options go after the subcommand: tileshift SUBCOMMAND %s ...",
			 name);
		return EXIT_BAD_INPUT;
	}
	if (!*command) {
		complain("'%s' is not a subcommand; see 'tileshift --help'",
			 name);
		return EXIT_BAD_INPUT;
	}

	argc = options_parse(&options, *command, argc, argv);
	if (argc < 0)
		return EXIT_BAD_INPUT;
	if (options.help) {
		options_help(*command);
		return EXIT_OK;
	}
	return (*command)->run(&options, argc, argv);
}

static int dispatch(int argc, char **argv)
{
	if (argc < 2) {
		list_commands(stderr);
		return EXIT_BAD_INPUT;
	}
	if (!strcmp(argv[1], "--version")) {
		puts("tileshift " VERSION);
		return EXIT_OK;
	}
	if (strcmp(argv[1], "--help") && strcmp(argv[1], "-h") &&
	    strcmp(argv[1], "help"))
		return run(argv[1], argc - 1, argv + 1);

	if (argc > 2)
		return run(argv[2], 2, (char *[]){ argv[2], "--help", NULL });
	list_commands(stdout);
	return EXIT_OK;
}

/*
 * If a standard stream is closed, the next open() gets its number, and our
 * output could go to the device.  So open /dev/null in its place, the wrong way
 * round: using it then fails just as a closed stream would.
 */
static void plug_closed_streams(void)
{
	int fd;

	for (fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
		if (fcntl(fd, F_GETFD) < 0)
			open("/dev/null", fd ? O_RDONLY : O_WRONLY);
}

int main(int argc, char **argv)
{
	int status;

	/* A closed pipe ends us quietly, even if our parent ignores SIGPIPE. */
	signal(SIGPIPE, SIG_DFL);
	/* A write past `ulimit -f` then just fails, and we can clean up. */
	signal(SIGXFSZ, SIG_IGN);
	plug_closed_streams();
	status = dispatch(argc, argv);

	/* A Ctrl-C that was put off takes effect here at the latest. */
	interrupt_hold();
	status = output_finish(status);
	interrupt_release();
	return status;
}
