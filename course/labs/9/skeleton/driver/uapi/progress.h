/* SPDX-License-Identifier: GPL-2.0-only WITH Linux-syscall-note */
/* What a program sees when it maps /dev/progress. */
#ifndef _UAPI_PROGRESS_H
#define _UAPI_PROGRESS_H

#include "tileshift.h"

/**
 * struct progress - how far a file's latest search has come; at first all zeros
 * @sequence: odd while the driver changes the other fields, and two higher
 *	after each change.  A copy of them is whole if this was even before the
 *	copy was made, and the same after.
 * @status: an &enum tileshift_status, or zero if the search has not come to one
 * @bound: the length being tried
 * @reserved: zero
 * @nodes: the boards expanded
 * @nodes_at: what @nodes was when each bound was last seen; zero for the others
 * @slides: the solution, if there is one, then zeros
 */
struct progress {
	__u32 sequence;
	__u32 status;
	__u32 bound;
	__u32 reserved;
	__aligned_u64 nodes;
	__aligned_u64 nodes_at[TILESHIFT_MAX_SLIDES + 1];
	__u8 slides[TILESHIFT_MAX_SLIDES];
};

#endif /* _UAPI_PROGRESS_H */
