// SPDX-License-Identifier: GPL-2.0-only
/*
 * Stands in for the driver in harness.suite, and with bugs=1 has three, to
 * prove that the debug kernel reports them and that the run fails.
 */
#include <linux/module.h>
#include <linux/mutex.h>
#include <linux/slab.h>

static bool bugs;
module_param(bugs, bool, 0444);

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
	if (bugs) {
		/* KASAN's report turns lockdep off, so it comes last. */
		lock_both(&first, &second);
		lock_both(&second, &first);
		shift_too_far();
		use_after_free();
	}
	return 0;
}
module_init(faulty_init);

MODULE_DESCRIPTION("Deliberate bugs, for testing the test harness");
MODULE_LICENSE("GPL");
