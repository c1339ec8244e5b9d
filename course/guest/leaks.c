// SPDX-License-Identifier: GPL-2.0-only
/*
 * What the tileshift module leaves behind when it is unloaded, or when its init
 * function fails: memory, and things that it has registered with the kernel.
 *
 * kmemleak takes longer for one emulated scan than a whole lab does, and a
 * stale pointer can hide a leak from it.  With only one module to watch, the
 * allocator's tracepoints give an exact account.  They show registrations too,
 * because the kernel allocates a record of each and frees it when it is undone.
 */

#include <linux/kallsyms.h>
#include <linux/module.h>
#include <linux/slab.h>
#include <linux/stacktrace.h>
#include <trace/events/kmem.h>

#include "monitor.h"

/* More live objects than this go unrecorded; by then some have leaked. */
#define MAX_OBJECTS 256
#define MAX_FRAMES 12
/* The most kernel functions between the module and a helper's kmalloc(). */
#define MAX_HELPER_DEPTH 3

/**
 * struct helper - a kernel function that calls kmalloc() for the module
 * @function: its name
 * @mistake: what it means if that object is left; NULL for plain memory
 *
 * What other functions allocate may rightly outlive the module.
 */
struct helper {
	const char *function;
	const char *mistake;
};

static const struct helper helpers[] = {
	{ "__kvmalloc_node_noprof" },
	{ "__kfifo_alloc" },
	{ "cdev_alloc" },
	{ "__get_vm_area_node", "vmalloc() without vfree()" },
	{ "kobj_map", "cdev_add() without cdev_del()" },
	{ "__register_chrdev_region",
	  "device numbers without unregister_chrdev_region()" },
	{ "class_create", "class_create() without class_destroy()" },
	{ "device_create_groups_vargs",
	  "a device without device_destroy() or misc_deregister()" },
	{ "kobject_create_and_add", "a kobject without kobject_put()" },
	{ "request_threaded_irq", "request_irq() without free_irq()" },
	{ "bus_add_driver", "a driver that is registered and never removed" },
};

struct object {
	const void *address;
	size_t size;
	const char *mistake;
	unsigned int frames;
	unsigned long stack[MAX_FRAMES];
	char callers[256]; /* the module's frames as text, or empty */
};

static bool leaks;
module_param(leaks, bool, 0200);
MODULE_PARM_DESC(leaks, "What the module leaves behind fails the test");

/* Guards the three below.  Interrupts allocate and free, too. */
static DEFINE_RAW_SPINLOCK(objects_lock);
static struct module *watched;
static struct object objects[MAX_OBJECTS]; /* the oldest first */
static unsigned int count;

static const struct helper *helper_at(unsigned long address)
{
	char name[KSYM_SYMBOL_LEN];
	unsigned int i;

	sprint_symbol_no_offset(name, address);
	for (i = 0; i < ARRAY_SIZE(helpers); i++)
		if (!strcmp(name, helpers[i].function))
			return &helpers[i];
	return NULL;
}

/* Did the module call @caller, directly or through a few other functions? */
static bool module_is_near(const struct object *object, unsigned long caller)
{
	unsigned int i, last = 0;

	for (i = 0; i < object->frames; i++)
		if (object->stack[i] == caller)
			last = i + MAX_HELPER_DEPTH;
		else if (i <= last && within_module(object->stack[i], watched))
			return true;
	return false;
}

/* Fill in @object, if the module is the one that must free it. */
static bool owned_by_module(struct object *object, unsigned long caller)
{
	const struct helper *helper;

	object->frames = stack_trace_save(object->stack, MAX_FRAMES, 0);
	object->mistake = NULL;
	object->callers[0] = '\0';
	if (within_module(caller, watched))
		return true;

	helper = module_is_near(object, caller) ? helper_at(caller) : NULL;
	if (helper)
		object->mistake = helper->mistake;
	return helper;
}

static void on_kmalloc(void *data, unsigned long caller, const void *address,
		       size_t size, size_t rounded, gfp_t flags, int node)
{
	guard(raw_spinlock_irqsave)(&objects_lock);

	if (!watched || ZERO_OR_NULL_PTR(address) || count == MAX_OBJECTS ||
	    !owned_by_module(&objects[count], caller))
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
			memmove(&objects[i], &objects[i + 1],
				(--count - i) * sizeof(*objects));
}

static void name_callers(struct object *object)
{
	size_t used = 0;
	unsigned int i;

	if (object->callers[0])
		return;
	for (i = 0; i < object->frames; i++)
		if (within_module(object->stack[i], watched))
			used += scnprintf(object->callers + used,
					  sizeof(object->callers) - used,
					  " %pS\n", (void *)object->stack[i]);
}

/* Name the callers now, before the init function's symbols are freed. */
void leaks_init_done(void)
{
	unsigned int i;

	guard(raw_spinlock_irqsave)(&objects_lock);

	for (i = 0; i < count; i++)
		name_callers(&objects[i]);
}

/*
 * Log what the module left behind.  Without "BUG: " that fails no test, but it
 * explains a later crash.  The taint makes the next test start in a new guest,
 * where nothing is left over.
 */
static void report(void)
{
	const char *level = leaks ? "BUG: " : "";
	struct object *object = objects;
	unsigned int i;

	for (i = 0; i < count && !object->mistake; i++)
		if (objects[i].mistake)
			object = &objects[i];

	if (object->mistake)
		pr_err("%sleft behind: %s\n", level, object->mistake);
	else if (leaks)
		pr_err("BUG: memory leak: %u left at rmmod; one has %zu bytes\n",
		       count, object->size);
	else
		return;
	name_callers(object);
	pr_err("%s", object->callers);
	add_taint(TAINT_WARN, LOCKDEP_STILL_OK);
}

/* Check the module that is going, and then watch @module, which may be NULL. */
void leaks_watch(struct module *module)
{
	guard(raw_spinlock_irqsave)(&objects_lock);

	if (count)
		report();
	watched = module;
	count = 0;
}

int leaks_init(void)
{
	return register_trace_kmalloc(on_kmalloc, NULL) ?:
		       register_trace_kfree(on_kfree, NULL);
}
