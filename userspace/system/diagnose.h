/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * Why the device cannot be used.  doctor, load and every subcommand that opens
 * the device take their words from here, so they never disagree.
 */
#ifndef TILESHIFT_DIAGNOSE_H
#define TILESHIFT_DIAGNOSE_H

#include <stdio.h>

#include "machine.h"

/* Print each cause of the device's error, with its cure. */
void diagnose_machine(FILE *out, const struct machine *machine);

/* If the errno @error means that something ran out, say what to do about it. */
bool diagnose_shortage(FILE *out, int error);

/* Say why there is no module to load. */
void diagnose_no_module(FILE *out, const struct machine *machine);

/* Say why the kernel refused to load the module with the errno @error. */
void diagnose_load(FILE *out, const struct machine *machine, int error);

/* Say why the kernel refused to unload it. */
void diagnose_unload(FILE *out, const struct machine *machine, int error);

/*
 * Follow up a one-line "no usable device" error: say on standard error why
 * @path failed with the errno @error, what to do, and that there is
 * --engine user.  ENOTTY stands for a file that opens but is not ours.
 */
void diagnose_device(const char *path, int error);

#endif
