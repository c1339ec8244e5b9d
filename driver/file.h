/* SPDX-License-Identifier: GPL-2.0-only */
/* The device's file operations. */
#ifndef TILESHIFT_FILE_H
#define TILESHIFT_FILE_H

#include <linux/fs.h>

extern const struct file_operations ts_file_operations;

#endif /* TILESHIFT_FILE_H */
