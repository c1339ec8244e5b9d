// SPDX-License-Identifier: GPL-2.0-only
/*
 * Stands in for the driver in harness.suite, and commits the bug named by its
 * parameter, to prove that the debug kernel reports it and the run fails.
 */
#include <linux/module.h>
#include <linux/mutex.h>
#include <linux/slab.h>
#include <linux/string.h>

static char *bug = "";
module_param(bug, charp, 0444);

static DEFINE_MUTEX(first);
static DEFINE_MUTEX(second);

static void use_after_free(void)
{
	char *byte = kzalloc(1, GFP_KERNEL);
	char *stale = byte;

	if (!byte)
		return;
	OPTIMIZER_HIDE_VAR(stale);
	kfree(byte);
	pr_info("read %d\n", READ_ONCE(*stale));
}

static void shift_too_far(void)
{
	int bits = 32;

	OPTIMIZER_HIDE_VAR(bits);
	pr_info("shifted to %u\n", 1U << bits);
}

static void lock_both(struct mutex *outer, struct mutex *inner)
{
	mutex_lock(outer);
	mutex_lock(inner);
	mutex_unlock(inner);
	mutex_unlock(outer);
}

static int __init faulty_init(void)
{
	if (!strcmp(bug, "kasan")) {
		use_after_free();
	} else if (!strcmp(bug, "ubsan")) {
		shift_too_far();
	} else if (!strcmp(bug, "lockdep")) {
		lock_both(&first, &second);
		lock_both(&second, &first);
	} else if (*bug) {
		return -EINVAL;
	}
	return 0;
}
module_init(faulty_init);

MODULE_DESCRIPTION("Deliberate bugs, for testing the test harness");
MODULE_LICENSE("GPL");
