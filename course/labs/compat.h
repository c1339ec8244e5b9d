/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * Lets a lab's driver, written for Linux 6.12, build on older and newer kernels.
 * Include it after the kernel's headers.  You need not read it.
 */
#ifndef TILESHIFT_LAB_COMPAT_H
#define TILESHIFT_LAB_COMPAT_H

#include <linux/device.h>
#include <linux/module.h>
#include <linux/version.h>

#if LINUX_VERSION_CODE < KERNEL_VERSION(6, 4, 0)
#undef class_create
#define class_create(name)                               \
	({                                               \
		static struct lock_class_key key;        \
		__class_create(THIS_MODULE, name, &key); \
	})
#endif

#endif /* TILESHIFT_LAB_COMPAT_H */
