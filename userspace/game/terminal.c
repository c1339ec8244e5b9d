// SPDX-License-Identifier: GPL-2.0-only
/*
 * Taking over the terminal with ncurses, and giving it back however the program
 * ends.  ncurses sees to Ctrl-Z and to a change of size.  For a fatal signal,
 * endwin() is not safe to call, so what it would send is prepared beforehand.
 */

#include <curses.h>
#include <locale.h>
#include <signal.h>
#include <term.h>
#include <termios.h>
#include <unistd.h>

#include "output.h"
#include "terminal.h"

static SCREEN *screen;
static FILE *keyboard;

/* What on_fatal_signal() needs; fixed while @taken is set. */
static struct {
	struct termios modes;
	char sequence[256];
	size_t length;
	volatile sig_atomic_t taken;
} undo;

static void on_fatal_signal(int number)
{
	/*
	 * Do nothing in the background: ncurses gave the terminal back at
	 * Ctrl-Z.
	 */
	if (undo.taken && tcgetpgrp(STDOUT_FILENO) == getpgrp()) {
		tcsetattr(STDOUT_FILENO, TCSANOW, &undo.modes);
		if (write(STDOUT_FILENO, undo.sequence, undo.length) < 0)
			undo.taken = false;
	}
	/*
	 * SA_RESETHAND restored the default action, so this ends the program.
	 */
	raise(number);
}

static void catch_fatal_signals(void)
{
	static const int fatal[] = { SIGHUP,  SIGINT,  SIGQUIT, SIGILL,
				     SIGABRT, SIGBUS,  SIGFPE,	SIGSEGV,
				     SIGPIPE, SIGALRM, SIGTERM, SIGUSR1,
				     SIGUSR2, SIGXCPU };
	struct sigaction old, action = {
		.sa_handler = on_fatal_signal,
		.sa_flags = SA_RESETHAND,
	};
	size_t i;

	for (i = 0; i < ARRAY_SIZE(fatal); i++)
		if (!sigaction(fatal[i], NULL, &old) &&
		    old.sa_handler == SIG_DFL)
			sigaction(fatal[i], &action, NULL);
}

static int remember_byte(int byte)
{
	if (undo.length < sizeof(undo.sequence))
		undo.sequence[undo.length++] = byte;
	return byte;
}

static void prepare_undo(void)
{
	const char *const parts[] = { exit_attribute_mode, orig_pair,
				      cursor_normal, keypad_local,
				      exit_ca_mode };
	size_t i;

	for (i = 0; i < ARRAY_SIZE(parts); i++)
		if (parts[i])
			tputs(parts[i], 1, remember_byte);
	undo.taken = true;
}

/* Returns false after saying why there is no terminal to be had. */
bool terminal_open(void)
{
	/* Standard input may be a pipe that brought the board. */
	keyboard = isatty(STDIN_FILENO) ? stdin : fopen("/dev/tty", "re");
	if (!keyboard || tcgetattr(STDOUT_FILENO, &undo.modes)) {
		complain("play needs a terminal");
		return false;
	}

	/* This comes first, or newterm() would install its own handlers. */
	catch_fatal_signals();
	setlocale(LC_CTYPE, "");
	screen = newterm(NULL, stdout, keyboard);
	if (!screen || !cursor_address) {
		terminal_close();
		complain("cannot draw on a terminal of type '%s'; set TERM, say to xterm",
			 getenv("TERM") ?: "");
		return false;
	}
	prepare_undo();
	atexit(terminal_close);

	cbreak();
	noecho();
	keypad(stdscr, TRUE);
	curs_set(0);
	return true;
}

void terminal_close(void)
{
	if (!screen)
		return;
	endwin();
	undo.taken = false;
	delscreen(screen);
	screen = NULL;
}
