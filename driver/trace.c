// SPDX-License-Identifier: GPL-2.0-only
/* The one file in which the tracepoints' code is generated. */

#define CREATE_TRACE_POINTS
#include "trace.h"
