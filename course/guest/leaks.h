/* SPDX-License-Identifier: GPL-2.0-only */
/* Memory that the tileshift module has not freed when it is unloaded. */
#ifndef MONITOR_LEAKS_H
#define MONITOR_LEAKS_H

int leaks_init(void);

#endif /* MONITOR_LEAKS_H */
