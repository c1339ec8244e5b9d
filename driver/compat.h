/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * What older kernels lack, back to 5.10.  The other files are written for
 * today's kernel, and this is the only one that asks for its version.
 */
#ifndef TILESHIFT_COMPAT_H
#define TILESHIFT_COMPAT_H

#include <linux/version.h>

#if LINUX_VERSION_CODE < KERNEL_VERSION(5, 10, 0)
#error "tileshift needs Linux 5.10 or later"
#endif

#if LINUX_VERSION_CODE < KERNEL_VERSION(5, 15, 0)
#include <linux/moduleparam.h>

/* Some updates of these kernels have it, so ours takes another name. */
#define param_set_uint_minmax ts_param_set_uint_minmax
static inline int param_set_uint_minmax(const char *text,
					const struct kernel_param *param,
					unsigned int least, unsigned int most)
{
	unsigned int value;

	if (!text || kstrtouint(text, 0, &value))
		return -EINVAL;
	if (value < least || value > most)
		return -EINVAL;
	return param_set_uint(text, param);
}
#endif

#if LINUX_VERSION_CODE < KERNEL_VERSION(5, 16, 0)
#include <linux/mm.h> /* kvmalloc() was here, and not in slab.h */
#include <linux/string.h>

#ifndef memset_startat
#define memset_startat(object, byte, member)                               \
	memset((u8 *)(object) + offsetof(typeof(*(object)), member), byte, \
	       sizeof(*(object)) - offsetof(typeof(*(object)), member))
#endif
#endif

#endif /* TILESHIFT_COMPAT_H */
