/* SPDX-License-Identifier: GPL-2.0-only */
/* The module's parameters. */
#ifndef TILESHIFT_PARAMS_H
#define TILESHIFT_PARAMS_H

#include <linux/types.h>

u64 ts_param_timeout_ns(void);

#endif /* TILESHIFT_PARAMS_H */
