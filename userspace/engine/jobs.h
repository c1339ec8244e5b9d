/* SPDX-License-Identifier: GPL-2.0-only */
/* How many jobs of a batch the limits on this process leave room for. */
#ifndef TILESHIFT_ENGINE_JOBS_H
#define TILESHIFT_ENGINE_JOBS_H

#include "answer.h"

/* The stack of each job's thread.  The default would be 8 MiB. */
#define JOB_STACK_BYTES (1 << 20)

int jobs_fit(const struct request *request, unsigned int *jobs);

#endif /* TILESHIFT_ENGINE_JOBS_H */
