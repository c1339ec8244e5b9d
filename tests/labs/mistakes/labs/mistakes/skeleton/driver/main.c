// SPDX-License-Identifier: GPL-2.0-only
/*
 * Beginners' mistakes, to try the grader's feedback on.  DO NOT COPY FROM THIS.
 *
 * Writing to the device calls the function of that name.  A comment marks the
 * line that the grader should point to.
 */

#include <linux/cdev.h>
#include <linux/delay.h>
#include <linux/fs.h>
#include <linux/miscdevice.h>
#include <linux/module.h>
#include <linux/sizes.h>
#include <linux/slab.h>
#include <linux/string.h>
#include <linux/timer.h>
#include <linux/uaccess.h>
#include <linux/vmalloc.h>
#include <linux/wait.h>
#include <linux/workqueue.h>

struct thing {
	struct mutex lock; /* never initialised */
	struct timer_list timer;
	struct work_struct work;
	int value;
};

static DEFINE_MUTEX(lock);
static DEFINE_SPINLOCK(spinlock);
static DECLARE_WAIT_QUEUE_HEAD(queue);
static const struct file_operations operations;
static struct cdev cdev;

/* The compiler cannot see through these, so it leaves the mistakes in. */
static struct thing *thing;
static const char __user *user;
static size_t zero;
static void *kept;

static void forgot_unlock(void)
{
	mutex_lock(&lock); /* forgot_unlock */
}

static void lock_twice(void)
{
	mutex_lock(&lock);
	mutex_lock(&lock); /* lock_twice */
}

static void unlock_unheld(void)
{
	mutex_unlock(&lock); /* unlock_unheld */
}

static void no_mutex_init(void)
{
	mutex_lock(&thing->lock); /* no_mutex_init */
}

static void huge_array(void)
{ /* huge_array */
	char text[65536];

	zero = copy_from_user(text, user, 1);
}

static void user_pointer(void)
{
	zero = *(__force const char *)user; /* user_pointer */
}

static void long_copy(void)
{
	char text[8];

	zero = copy_from_user(text, user, zero + 40); /* long_copy */
}

static void off_by_one(void)
{
	char *text = kmalloc(zero + 8, GFP_KERNEL);

	kept = text;
	text[8] = '\0'; /* off_by_one */
}

static void huge_kmalloc(void)
{
	kept = kmalloc(zero + SZ_64M, GFP_KERNEL); /* huge_kmalloc */
}

static void unset_pointer(void)
{
	struct thing *unset[1];

	barrier_data(unset);
	unset[0]->value = 1; /* unset_pointer */
}

static void error_pointer(void)
{
	thing = memdup_user(NULL, sizeof(*thing));
	zero = *(int *)thing; /* error_pointer */
}

static void use_after_free(void)
{
	kfree(thing);
	thing->value = 1; /* use_after_free */
}

static void double_free(void)
{
	kfree(thing);
	kfree(thing); /* double_free */
}

static void sleep_in_spinlock(void)
{
	spin_lock(&spinlock);
	kept = kmalloc(8, GFP_KERNEL); /* sleep_in_spinlock */
	spin_unlock(&spinlock);
}

static void on_timer(struct timer_list *timer)
{
	kept = kzalloc(8, GFP_KERNEL); /* sleep_in_timer */
}

static void sleep_in_timer(void)
{
	timer_setup(&thing->timer, on_timer, 0);
	mod_timer(&thing->timer, jiffies + 2);
	msleep(100);
}

static void timer_freed(void)
{
	timer_setup(&thing->timer, on_timer, 0);
	mod_timer(&thing->timer, jiffies + HZ);
	kfree(thing); /* timer_freed */
}

static void on_work(struct work_struct *work)
{
}

static void work_freed(void)
{
	INIT_WORK(&thing->work, on_work);
	schedule_work(&thing->work);
	kfree(thing); /* work_freed */
}

static void never_woken(void)
{
	wait_event_interruptible(queue, thing->value); /* never_woken */
}

static void no_cdev_del(void)
{
	cdev_init(&cdev, &operations);
	zero = cdev_add(&cdev, MKDEV(240, 0), 1); /* no_cdev_del */
}

static void no_vfree(void)
{
	kept = vmalloc(SZ_64K); /* no_vfree */
}

static void (*const mistakes[])(void) = {
	forgot_unlock, lock_twice,	  unlock_unheld,  no_mutex_init,
	huge_array,    user_pointer,	  long_copy,	  off_by_one,
	huge_kmalloc,  unset_pointer,	  error_pointer,  use_after_free,
	double_free,   sleep_in_spinlock, sleep_in_timer, timer_freed,
	work_freed,    never_woken,	  no_cdev_del,	  no_vfree,
};

static ssize_t make_mistake(struct file *file, const char __user *text,
			    size_t count, loff_t *ppos)
{
	char wanted[32] = "", name[32];
	unsigned int i;

	if (strncpy_from_user(wanted, text, sizeof(wanted) - 1) < 0)
		return -EFAULT;
	user = text;
	thing = kzalloc(sizeof(*thing), GFP_KERNEL);
	barrier_data(&zero);
	barrier_data(&kept);
	for (i = 0; i < ARRAY_SIZE(mistakes); i++) {
		snprintf(name, sizeof(name), "%ps", mistakes[i]);
		if (str_has_prefix(name, wanted))
			mistakes[i]();
	}
	kfree(thing);
	return count;
}

/* This is where a forgotten unlock hangs, and it is not to blame. */
static ssize_t innocent_read(struct file *file, char __user *buffer,
			     size_t count, loff_t *ppos)
{
	mutex_lock(&lock);
	mutex_unlock(&lock);
	return 0;
}

static const struct file_operations operations = {
	.owner = THIS_MODULE,
	.write = make_mistake,
	.read = innocent_read,
};

static struct miscdevice device = {
	.minor = MISC_DYNAMIC_MINOR,
	.name = "tileshift",
	.fops = &operations,
};
module_misc_device(device);

MODULE_DESCRIPTION("Mistakes for the grader to name");
MODULE_LICENSE("GPL");
