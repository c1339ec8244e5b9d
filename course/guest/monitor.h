/* SPDX-License-Identifier: GPL-2.0-only */
/* The parts of the grader's module. */
#ifndef MONITOR_H
#define MONITOR_H

struct module;

int leaks_init(void);
void leaks_watch(struct module *module);
void leaks_init_done(void);
void hold_init(struct module *module);
int storm_init(void);

#endif /* MONITOR_H */
