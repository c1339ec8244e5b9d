// SPDX-License-Identifier: GPL-2.0-only
/*
 * Finds the lines of a text report that are not its board.
 *
 * People label boards too, and "goal:" or "size:" may then be meant.  So lines
 * are skipped only where they stand as the device and the command put them.
 */

#include "reports.h"
#include "token.h"

static bool starts_with(const char *line, const char *start)
{
	return !strncmp(line, start, strlen(start));
}

static bool has_key(const char *line)
{
	size_t length = strspn(line, "abcdefghijklmnopqrstuvwxyz_");

	return length && line[length] == ':';
}

/* Such as "from: boards.txt:12". */
static bool is_origin(const char *line)
{
	const char *colon = strrchr(line, ':');

	return starts_with(line, "from: ") && colon[1] &&
	       !colon[1 + strspn(colon + 1, DIGITS)];
}

/* After its board a report has the size, or a goal with its name. */
static bool follows_board(const char *line)
{
	return starts_with(line, "size: ") ||
	       (starts_with(line, "goal: ") && strstr(line, " (") &&
		strchr(line, '/'));
}

/* @previous is what this gave for the line before. */
enum report_line reports_classify(const char *line, enum report_line previous)
{
	if (!has_key(line))
		return REPORT_NONE;
	if (starts_with(line, "board: "))
		return REPORT_BOARD;
	if (!strcmp(line, "status: invalid"))
		return REPORT_INVALID;
	if (previous == REPORT_DETAIL || previous == REPORT_INVALID ||
	    (previous == REPORT_BOARD && follows_board(line)) ||
	    is_origin(line))
		return REPORT_DETAIL;
	return REPORT_NONE;
}
