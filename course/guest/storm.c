// SPDX-License-Identifier: GPL-2.0-only
/*
 * An interrupt that the tileshift module handles and never acknowledges.
 *
 * The line stays up, so the handler is called again as soon as it returns.  The
 * kernel sees nothing wrong in that, and the stack of the hang that follows
 * need not have the handler in it.
 */

#include <linux/interrupt.h>
#include <linux/jiffies.h>
#include <linux/module.h>
#include <linux/stacktrace.h>
#include <linux/tracepoint.h>

#include "monitor.h"

/*
 * Far more than any test causes in a second, and far fewer than a storm does.
 */
#define STORM_CALLS 1000

static void on_handler(void *data, int irq, struct irqaction *action)
{
	static unsigned long second_ends = INITIAL_JIFFIES;
	static unsigned int calls;
	unsigned long frame = (unsigned long)action->handler;

	/* A handler in any module is tileshift's; it may be a threaded one. */
	if (frame < MODULES_VADDR)
		frame = (unsigned long)action->thread_fn;
	if (frame < MODULES_VADDR)
		return;

	if (time_after(jiffies, second_ends)) {
		second_ends = jiffies + HZ;
		calls = 0;
	}
	if (++calls < STORM_CALLS)
		return;

	pr_emerg("BUG: interrupt storm: irq %d does not go down\n", irq);
	/* The grader takes a byte off each frame, as a return address. */
	frame++;
	stack_trace_print(&frame, 1, 0);
	panic("interrupt storm");
}

/* This tracepoint is not exported, so it is found by name. */
static void attach(struct tracepoint *tracepoint, void *err)
{
	if (!strcmp(tracepoint->name, "irq_handler_entry"))
		*(int *)err = tracepoint_probe_register(tracepoint, on_handler,
							NULL);
}

int storm_init(void)
{
	int err = -ENOENT;

	for_each_kernel_tracepoint(attach, &err);
	return err;
}
