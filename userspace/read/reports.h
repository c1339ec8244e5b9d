/* SPDX-License-Identifier: GPL-2.0-only */
/* Finds the lines of a text report that are not its board. */
#ifndef TILESHIFT_READ_REPORTS_H
#define TILESHIFT_READ_REPORTS_H

enum report_line {
	REPORT_NONE, /* no part of a report */
	REPORT_BOARD, /* "board:", which may begin one */
	REPORT_DETAIL, /* to be skipped */
	REPORT_INVALID, /* begins one that has no board */
};

enum report_line reports_classify(const char *line, enum report_line previous);

#endif /* TILESHIFT_READ_REPORTS_H */
