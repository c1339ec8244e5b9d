/* SPDX-License-Identifier: GPL-2.0-only */
/* The ioctls; uapi/tileshift.h says what each does. */
#ifndef TILESHIFT_IOCTL_H
#define TILESHIFT_IOCTL_H

struct file;

long ts_ioctl(struct file *file, unsigned int request, unsigned long arg);

#endif /* TILESHIFT_IOCTL_H */
