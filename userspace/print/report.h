/* SPDX-License-Identifier: GPL-2.0-only */
/* An answer in print, under the keys of the device's own report. */
#ifndef TILESHIFT_REPORT_H
#define TILESHIFT_REPORT_H

#include "engine/answer.h"
#include "jsonl.h"
#include "notation.h"

const char *report_status_name(const struct answer *answer);
int report_exit_status(const struct answer *answer);

struct json_object *report_json(const struct answer *answer);

void report_separate(void);
void report_invalid(const struct answer *answer);
void report_text(const struct answer *answer, const struct request *request,
		 enum notation notation);

#endif /* TILESHIFT_REPORT_H */
