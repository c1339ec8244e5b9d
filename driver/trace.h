/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * Tracepoints.  Users decide how often these happen, so printk() would let them
 * flood the log; a tracepoint costs next to nothing until root turns it on:
 *
 *	echo 1 > /sys/kernel/tracing/events/tileshift/enable
 *	cat /sys/kernel/tracing/trace_pipe
 */
#undef TRACE_SYSTEM
#define TRACE_SYSTEM tileshift

#if !defined(TILESHIFT_TRACE_H) || defined(TRACE_HEADER_MULTI_READ)
#define TILESHIFT_TRACE_H

#include <linux/tracepoint.h>

#include "puzzle/fault.h"
#include "puzzle/search.h"

/* clang-format off */

/* A text has ended, and held a board. */
TRACE_EVENT(tileshift_accepted,
	TP_PROTO(const struct ts_board *board),
	TP_ARGS(board),
	TP_STRUCT__entry(
		__field(u8, width)
		__field(u8, height)
	),
	TP_fast_assign(
		__entry->width = board->width;
		__entry->height = board->height;
	),
	TP_printk("size=%ux%u", __entry->width, __entry->height)
);

/* A text has ended, and held a fault. */
TRACE_EVENT(tileshift_refused,
	TP_PROTO(const struct ts_fault *fault),
	TP_ARGS(fault),
	TP_STRUCT__entry(
		__field(u32, code)
		__field(u32, line)
		__field(u32, tile)
	),
	TP_fast_assign(
		__entry->code = fault->code;
		__entry->line = fault->line;
		__entry->tile = fault->tile;
	),
	TP_printk("code=%u line=%u tile=%u",
		  __entry->code, __entry->line, __entry->tile)
);

/* IDA* has a new bound; the nodes are those that the earlier bounds took. */
TRACE_EVENT(tileshift_bound,
	TP_PROTO(const struct ts_search *search),
	TP_ARGS(search),
	TP_STRUCT__entry(
		__field(u64, nodes)
		__field(u32, bound)
	),
	TP_fast_assign(
		__entry->nodes = search->nodes;
		__entry->bound = search->bound;
	),
	TP_printk("bound=%u nodes=%llu", __entry->bound, __entry->nodes)
);

/* These let tools such as perf, which see only numbers, print the names. */
TRACE_DEFINE_ENUM(TILESHIFT_STATUS_SOLVED);
TRACE_DEFINE_ENUM(TILESHIFT_STATUS_UNSOLVABLE);
TRACE_DEFINE_ENUM(TILESHIFT_STATUS_TIMEOUT);
TRACE_DEFINE_ENUM(TILESHIFT_STATUS_NODE_LIMIT);
TRACE_DEFINE_ENUM(TILESHIFT_STATUS_LENGTH_LIMIT);

/* A call has a result.  There is no search for an unsolvable board. */
TRACE_EVENT(tileshift_result,
	TP_PROTO(enum tileshift_status status, const struct ts_search *search),
	TP_ARGS(status, search),
	TP_STRUCT__entry(
		__field(u64, nodes)
		__field(u64, elapsed_ns)
		__field(u32, status)
		__field(u32, bound)
	),
	TP_fast_assign(
		__entry->nodes = search ? search->nodes : 0;
		__entry->elapsed_ns = search ? search->elapsed_ns : 0;
		__entry->status = status;
		__entry->bound = search ? search->bound : 0;
	),
	TP_printk("status=%s bound=%u nodes=%llu elapsed_ns=%llu",
		  __print_symbolic(__entry->status,
			{ TILESHIFT_STATUS_SOLVED, "solved" },
			{ TILESHIFT_STATUS_UNSOLVABLE, "unsolvable" },
			{ TILESHIFT_STATUS_TIMEOUT, "timeout" },
			{ TILESHIFT_STATUS_NODE_LIMIT, "node_limit" },
			{ TILESHIFT_STATUS_LENGTH_LIMIT, "length_limit" }),
		  __entry->bound, __entry->nodes, __entry->elapsed_ns)
);

/* clang-format on */

#endif /* TILESHIFT_TRACE_H */

/* This part must be outside the guard: it includes this file again. */
#undef TRACE_INCLUDE_PATH
#define TRACE_INCLUDE_PATH .
#undef TRACE_INCLUDE_FILE
#define TRACE_INCLUDE_FILE trace
#include <trace/define_trace.h>
