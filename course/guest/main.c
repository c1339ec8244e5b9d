// SPDX-License-Identifier: GPL-2.0-only
/*
 * The grader's module, loaded in the guest only.  It drives two of QEMU's
 * devices that the lab kernel has no driver for:
 *
 * - fw_cfg, which is read-only, brings in the files for one run.  A guest that
 *   resumes from a snapshot has long since unpacked its initramfs.
 * - The ib700 watchdog raises an NMI when a test is out of time, which gets a
 *   stack trace even out of a loop that runs with interrupts off.
 *
 * It also watches for leaks (leaks.c), and lets gdb stop in init (hold.c).
 */

#include <linux/debugfs.h>
#include <linux/delay.h>
#include <linux/io.h>
#include <linux/mm.h>
#include <linux/module.h>
#include <linux/nmi.h>
#include <linux/qemu_fw_cfg.h>
#include <linux/sched/debug.h>
#include <linux/sched/signal.h>
#include <linux/vmalloc.h>

#include "monitor.h"

#define FW_CFG_SELECT_PORT 0x510
#define FW_CFG_DATA_PORT 0x511
#define PAYLOAD_NAME "opt/tileshift/payload"

#define WATCHDOG_STOP_PORT 0x441
#define WATCHDOG_START_PORT 0x443
#define WATCHDOG_MAX_SECONDS 30

static struct debugfs_blob_wrapper payload;

static int limit_set(const char *value, const struct kernel_param *param)
{
	unsigned int seconds;

	if (kstrtouint(value, 10, &seconds) || seconds > WATCHDOG_MAX_SECONDS)
		return -EINVAL;

	/* The device counts down from its maximum in steps of two seconds. */
	if (seconds)
		outb((WATCHDOG_MAX_SECONDS - seconds) / 2, WATCHDOG_START_PORT);
	else
		outb(0, WATCHDOG_STOP_PORT);
	return 0;
}

static const struct kernel_param_ops limit_ops = { .set = limit_set };
module_param_cb(limit, &limit_ops, NULL, 0200);
MODULE_PARM_DESC(limit, "Panic after this many seconds; 0 means never");

/* Show where the processor is, and where each program sleeps. */
static int out_of_time(unsigned int type, struct pt_regs *regs)
{
	struct task_struct *process, *task;

	pr_emerg("BUG: the test hangs\n");
	dump_stack();
	rcu_read_lock();
	for_each_process_thread(process, task)
		if (task != current && !(task->flags & PF_KTHREAD))
			sched_show_task(task);
	rcu_read_unlock();
	panic("out of time");
}

/* Return: the payload's size, with its fw_cfg key in @key. */
static u32 find_payload(u16 *key)
{
	struct fw_cfg_file file;
	__be32 count;
	u32 i;

	outw(FW_CFG_FILE_DIR, FW_CFG_SELECT_PORT);
	insb(FW_CFG_DATA_PORT, &count, sizeof(count));
	for (i = 0; i < be32_to_cpu(count); i++) {
		insb(FW_CFG_DATA_PORT, &file, sizeof(file));
		if (!strncmp(file.name, PAYLOAD_NAME, sizeof(file.name))) {
			*key = be16_to_cpu(file.select);
			return be32_to_cpu(file.size);
		}
	}
	return 0;
}

static int fetch_payload(void)
{
	unsigned long done;
	u16 key = 0;

	/* The snapshot is taken in this loop, while the payload is empty. */
	pr_info("course: ready\n");
	while (!find_payload(&key))
		msleep(500);

	/* Look again: the snapshot may have been taken during that search. */
	payload.size = find_payload(&key);
	payload.data = vmalloc(PAGE_ALIGN(payload.size));
	if (!payload.data)
		return -ENOMEM;

	outw(key, FW_CFG_SELECT_PORT);
	for (done = 0; done < payload.size; done += PAGE_SIZE) {
		insb(FW_CFG_DATA_PORT, payload.data + done, PAGE_SIZE);
		cond_resched();
	}
	return 0;
}

/*
 * Follow the tileshift module as it is loaded and unloaded.  MODULE_STATE_GOING
 * comes after its exit function, while its symbols still have names.
 */
static int on_module(struct notifier_block *block, unsigned long state,
		     void *data)
{
	struct module *module = data;

	if (strcmp(module->name, "tileshift"))
		return NOTIFY_DONE;

	if (state == MODULE_STATE_COMING) {
		leaks_watch(module);
		hold_init(module);
	} else if (state == MODULE_STATE_LIVE) {
		leaks_init_done();
	} else if (state == MODULE_STATE_GOING) {
		leaks_watch(NULL);
	}
	return NOTIFY_OK;
}

static struct notifier_block module_notifier = { .notifier_call = on_module };

/* There is no exit function, so the module cannot be unloaded. */
static int __init monitor_init(void)
{
	int err;

	err = leaks_init() ?: register_module_notifier(&module_notifier);
	if (err)
		return err;
	err = storm_init();
	if (err)
		return err;
	err = fetch_payload();
	if (err)
		return err;

	debugfs_create_blob("payload", 0400, NULL, &payload);
	return register_nmi_handler(NMI_UNKNOWN, out_of_time, 0, "monitor");
}
module_init(monitor_init);

MODULE_DESCRIPTION("Files and time limits for the tileshift grader");
MODULE_LICENSE("GPL");
