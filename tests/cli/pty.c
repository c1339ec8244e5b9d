// SPDX-License-Identifier: GPL-2.0-only
/*
 * Usage: pty [--ctrl-c-after TEXT] COMMAND...
 *
 * Run COMMAND in the foreground of a new terminal, and copy what it shows to
 * standard output.  The exit status is COMMAND's, as a shell would give it.
 */

#include <err.h>
#include <pty.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define FAILED 125
/* Our end closes the terminal, which hangs the command up. */
#define PATIENCE_SECONDS 120

static char shown[1 << 20];

static void run(char **command)
{
	/* A suite runs in the background, where shells ignore Ctrl-C. */
	signal(SIGINT, SIG_DFL);
	setenv("TERM", "xterm", 1);
	execvp(command[0], command);
	err(FAILED, "%s", command[0]);
}

/* Reading fails once the command has closed its end. */
static void watch(int terminal, const char *cue)
{
	size_t used = 0;
	ssize_t count;

	while ((count = read(terminal, shown + used,
			     sizeof(shown) - used - 1)) > 0) {
		fwrite(shown + used, 1, count, stdout);
		fflush(stdout);
		used += count;
		if (!cue || !strstr(shown, cue))
			continue;
		if (write(terminal, "\003", 1) != 1)
			err(FAILED, "typing Ctrl-C");
		cue = NULL;
	}
}

int main(int argc, char **argv)
{
	struct winsize size = { .ws_row = 24, .ws_col = 80 };
	const char *cue = NULL;
	int terminal, status;
	pid_t child;

	if (argc > 2 && !strcmp(argv[1], "--ctrl-c-after")) {
		cue = argv[2];
		argv += 2;
	}
	if (!argv[1])
		errx(FAILED, "usage: pty [--ctrl-c-after TEXT] COMMAND...");

	child = forkpty(&terminal, NULL, NULL, &size);
	if (child < 0)
		err(FAILED, "forkpty");
	if (!child)
		run(argv + 1);

	alarm(PATIENCE_SECONDS);
	watch(terminal, cue);
	if (waitpid(child, &status, 0) < 0)
		err(FAILED, "waitpid");
	return WIFSIGNALED(status) ? 128 + WTERMSIG(status) :
				     WEXITSTATUS(status);
}
