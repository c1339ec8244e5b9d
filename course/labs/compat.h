/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * Lets a lab's driver, written for Linux 6.12, build on older and newer kernels.
 * Include it after the kernel's headers: it mends only those that it finds, so
 * that it brings no new names into the puzzle's code.  You need not read it.
 */
#ifndef TILESHIFT_LAB_COMPAT_H
#define TILESHIFT_LAB_COMPAT_H

#include <linux/version.h>

/* A PCI driver's attributes were in the struct device_driver inside it. */
#if LINUX_VERSION_CODE < KERNEL_VERSION(5, 14, 0) && defined(LINUX_PCI_H)
#define dev_groups driver.dev_groups
#endif

#if LINUX_VERSION_CODE < KERNEL_VERSION(6, 2, 0) && defined(_LINUX_TIMER_H)
#define timer_delete_sync(timer) del_timer_sync(timer)
#endif

#if LINUX_VERSION_CODE < KERNEL_VERSION(6, 3, 0) && defined(_LINUX_MM_H)
#define vm_flags_set(vma, flags) ((vma)->vm_flags |= (flags))
#define vm_flags_clear(vma, flags) ((vma)->vm_flags &= ~(flags))
#endif

#if LINUX_VERSION_CODE < KERNEL_VERSION(6, 4, 0) && defined(class_create)
#undef class_create
#define class_create(name)                               \
	({                                               \
		static struct lock_class_key key;        \
		__class_create(THIS_MODULE, name, &key); \
	})
#endif

#endif /* TILESHIFT_LAB_COMPAT_H */
