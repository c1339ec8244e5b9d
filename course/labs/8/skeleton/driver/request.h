/* SPDX-License-Identifier: GPL-2.0-only */
/* From the text that a program writes, to a search that is ready to run. */
#ifndef TILESHIFT_REQUEST_H
#define TILESHIFT_REQUEST_H

#include "puzzle/search.h"

struct ts_search *ts_search_from_user(const char __user *text, size_t count);

#endif /* TILESHIFT_REQUEST_H */
