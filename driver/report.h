/* SPDX-License-Identifier: GPL-2.0-only */
/* The text that read() hands out. */
#ifndef TILESHIFT_REPORT_H
#define TILESHIFT_REPORT_H

#include <linux/types.h>

struct ts_state;

ssize_t ts_report_read(struct ts_state *state, char __user *buffer,
		       size_t count);

#endif /* TILESHIFT_REPORT_H */
