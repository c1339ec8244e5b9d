// SPDX-License-Identifier: GPL-2.0-only
/*
 * Memory that the tileshift module has not freed when it is unloaded.
 *
 * kmemleak takes longer for one emulated scan than a whole lab does, and a
 * stale pointer can hide a leak from it.  With only one module to watch, the
 * allocator's tracepoints give an exact account.
 */

#include <linux/module.h>
#include <linux/slab.h>
#include <linux/stacktrace.h>
#include <trace/events/kmem.h>

#include "leaks.h"

/* More live objects than this go unrecorded; by then some have leaked. */
#define MAX_OBJECTS 256
#define MAX_FRAMES 12
/* At least the length of kvmalloc()'s code, which calls kmalloc() for us. */
#define KVMALLOC_BYTES 512

struct object {
	const void *address;
	size_t size;
	unsigned int frames;
	unsigned long stack[MAX_FRAMES];
};

static bool leaks;
module_param(leaks, bool, 0200);
MODULE_PARM_DESC(leaks, "Report leaks when the module is unloaded");

/* Guards the three below.  Interrupts allocate and free, too. */
static DEFINE_RAW_SPINLOCK(objects_lock);
static struct module *watched;
static struct object objects[MAX_OBJECTS];
static unsigned int count;

/*
 * Record the stack, if the module asked for the memory itself.  What the
 * kernel allocates on its behalf may rightly outlive it.
 */
static bool asked_by_module(struct object *object, unsigned long caller)
{
	unsigned long kvmalloc_start = (unsigned long)__kvmalloc_node_noprof;
	bool direct = within_module(caller, watched);
	unsigned int i;

	if (!direct && caller - kvmalloc_start >= KVMALLOC_BYTES)
		return false;

	object->frames = stack_trace_save(object->stack, MAX_FRAMES, 0);
	for (i = 1; !direct && i < object->frames; i++)
		if (object->stack[i - 1] == caller)
			return within_module(object->stack[i], watched);
	return direct;
}

static void on_kmalloc(void *data, unsigned long caller, const void *address,
		       size_t size, size_t rounded, gfp_t flags, int node)
{
	guard(raw_spinlock_irqsave)(&objects_lock);

	if (!watched || ZERO_OR_NULL_PTR(address) || count == MAX_OBJECTS ||
	    !asked_by_module(&objects[count], caller))
		return;
	objects[count].address = address;
	objects[count++].size = size;
}

static void on_kfree(void *data, unsigned long caller, const void *address)
{
	unsigned int i;

	guard(raw_spinlock_irqsave)(&objects_lock);

	for (i = 0; i < count; i++)
		if (objects[i].address == address)
			objects[i] = objects[--count];
}

/* "Going" comes after the exit function, while the symbols still resolve. */
static int on_module(struct notifier_block *block, unsigned long state,
		     void *data)
{
	struct module *module = data;

	if (strcmp(module->name, "tileshift") || state == MODULE_STATE_LIVE)
		return NOTIFY_DONE;

	guard(raw_spinlock_irqsave)(&objects_lock);

	if (leaks && count) {
		pr_err("BUG: memory leak: %u left at rmmod; one has %zu bytes\n",
		       count, objects[0].size);
		stack_trace_print(objects[0].stack, objects[0].frames, 0);
	}
	watched = state == MODULE_STATE_COMING ? module : NULL;
	count = 0;
	return NOTIFY_OK;
}

static struct notifier_block module_notifier = { .notifier_call = on_module };

int leaks_init(void)
{
	return register_trace_kmalloc(on_kmalloc, NULL)	    ?:
		       register_trace_kfree(on_kfree, NULL) ?:
		       register_module_notifier(&module_notifier);
}
