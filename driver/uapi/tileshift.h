/* SPDX-License-Identifier: GPL-2.0-only WITH Linux-syscall-note */
/*
 * The ioctls of /dev/tileshift, the sliding-puzzle solver.
 *
 * A program write()s a board as text, then asks about it with the requests
 * below.  Every open file has its own board, goal and search.  A request that
 * is well formed ends the text, so the next write() begins a new one.
 *
 * Any request may fail with EFAULT (bad pointer), EINTR (a signal whose
 * handler lacks SA_RESTART) or ENOTTY (not one of ours).
 *
 * One layout serves 32-bit and 64-bit programs, and sizes never change.
 * Reserved fields and flags must be zero on the way in, and are zero on the
 * way out.  Later releases may add fault codes, and may change messages, node
 * counts and the choice among equally short solutions.
 */
#ifndef _UAPI_TILESHIFT_H
#define _UAPI_TILESHIFT_H

#include <linux/ioctl.h>
#include <linux/types.h>

#define TILESHIFT_GAP 0
#define TILESHIFT_MIN_SIDE 2
#define TILESHIFT_MAX_SIDE 16
#define TILESHIFT_MAX_CELLS 256
#define TILESHIFT_MAX_SLIDES 512
#define TILESHIFT_MAX_TEXT 65536
#define TILESHIFT_MESSAGE_SIZE 128

/**
 * struct tileshift_board - an arrangement of tiles
 * @width: cells in a row, 2 to 16
 * @height: rows, 2 to 16
 * @reserved: zero
 * @cells: the tiles in reading order, with %TILESHIFT_GAP for the gap; zero
 *	from index @width * @height on
 */
struct tileshift_board {
	__u32 width;
	__u32 height;
	__u32 reserved[6];
	__u8 cells[TILESHIFT_MAX_CELLS];
};

/**
 * struct tileshift_check - the parity verdict
 * @solvable: 1 if slides lead from the board to the goal, else 0
 * @inversions: pairs of the board's tiles in which the larger comes first
 * @gap_row: the row of the board's gap, counting from 1 at the bottom
 * @reserved: zero
 */
struct tileshift_check {
	__u32 solvable;
	__u32 inversions;
	__u32 gap_row;
	__u32 reserved[5];
};

/**
 * enum tileshift_heuristic - how the search estimates the slides still needed
 * @TILESHIFT_HEURISTIC_AUTO: tables where they apply, else linear conflict
 * @TILESHIFT_HEURISTIC_MANHATTAN: the sum of the tiles' distances from home
 * @TILESHIFT_HEURISTIC_LINEAR_CONFLICT: Manhattan, plus two slides for each
 *	tile that must leave its home row or column to let others pass
 * @TILESHIFT_HEURISTIC_TABLES: pattern databases; for boards of up to 16 cells,
 *	unless the module was loaded with tables=none.  With tables=large, also
 *	for up to 21 cells and for 5x5
 */
enum tileshift_heuristic {
	TILESHIFT_HEURISTIC_AUTO = 0,
	TILESHIFT_HEURISTIC_MANHATTAN = 1,
	TILESHIFT_HEURISTIC_LINEAR_CONFLICT = 2,
	TILESHIFT_HEURISTIC_TABLES = 3,
};

/**
 * enum tileshift_status - how a search ended
 * @TILESHIFT_STATUS_SOLVED: a shortest solution was found
 * @TILESHIFT_STATUS_UNSOLVABLE: parity rules one out; no search was run
 * @TILESHIFT_STATUS_TIMEOUT: the time ran out
 * @TILESHIFT_STATUS_NODE_LIMIT: the nodes ran out
 * @TILESHIFT_STATUS_LENGTH_LIMIT: every solution is longer than was allowed
 */
enum tileshift_status {
	TILESHIFT_STATUS_SOLVED = 1,
	TILESHIFT_STATUS_UNSOLVABLE = 2,
	TILESHIFT_STATUS_TIMEOUT = 3,
	TILESHIFT_STATUS_NODE_LIMIT = 4,
	TILESHIFT_STATUS_LENGTH_LIMIT = 5,
};

/**
 * struct tileshift_solve - a search's limits and its result
 * @flags: in: none are defined; zero
 * @heuristic: in: an &enum tileshift_heuristic
 * @max_length: in: the longest solution wanted, at most
 *	%TILESHIFT_MAX_SLIDES; zero means that many
 * @padding: in: zero
 * @max_nodes: in: stop at this many nodes, or up to 1,024 more; zero means no
 *	limit
 * @timeout_ns: in: stop once @elapsed_ns reaches this; zero means the module
 *	parameter timeout_ms
 * @status: out: an &enum tileshift_status
 * @heuristic_used: out: what @heuristic came to; zero if no search was run
 * @length: out: the number of @slides if solved, else zero
 * @lower_bound: out: no solution is shorter than this; zero if unsolvable
 * @nodes: out: the boards whose slides have been tried
 * @elapsed_ns: out: the time spent inside search calls
 * @reserved: zero
 * @slides: out: the tile to slide into the gap at each step, then zeros
 *
 * @nodes and @elapsed_ns are totals over all calls for this board, goal and
 * heuristic, and the limits apply to those totals.  Input fields come back
 * unchanged and output fields are ignored on the way in, so a caller can raise
 * a limit and pass the same structure again.  While a search builds tables,
 * @elapsed_ns grows, but not @nodes.  Its shape's first tables come before node
 * 65,536.
 */
struct tileshift_solve {
	__u32 flags;
	__u32 heuristic;
	__u32 max_length;
	__u32 padding;
	__aligned_u64 max_nodes;
	__aligned_u64 timeout_ns;

	__u32 status;
	__u32 heuristic_used;
	__u32 length;
	__u32 lower_bound;
	__aligned_u64 nodes;
	__aligned_u64 elapsed_ns;

	__u32 reserved[16];
	__u8 slides[TILESHIFT_MAX_SLIDES];
};

/**
 * enum tileshift_fault_code - why a text was refused
 * @TILESHIFT_FAULT_NONE: it was not
 * @TILESHIFT_FAULT_BAD_CELL: a cell is neither a number nor a gap
 * @TILESHIFT_FAULT_EXTRA_LINE: a line comes after the board's end
 * @TILESHIFT_FAULT_BAD_SIZE: a side is not 2 to 16
 * @TILESHIFT_FAULT_BAD_LENGTH: a row or line has the wrong number of cells
 * @TILESHIFT_FAULT_TILE_TOO_LARGE: a tile does not belong on a board this size
 * @TILESHIFT_FAULT_TILE_REPEATED: a tile or the gap appears twice
 * @TILESHIFT_FAULT_TILE_MISSING: a one-line board lacks a tile or the gap
 * @TILESHIFT_FAULT_TOO_FEW_ROWS: the text stops short
 * @TILESHIFT_FAULT_TEXT_TOO_LONG: the text is over %TILESHIFT_MAX_TEXT bytes
 * @TILESHIFT_FAULT_GOAL_SIZE: the text is good, but the goal has another size
 */
enum tileshift_fault_code {
	TILESHIFT_FAULT_NONE = 0,
	TILESHIFT_FAULT_BAD_CELL = 1,
	TILESHIFT_FAULT_EXTRA_LINE = 2,
	TILESHIFT_FAULT_BAD_SIZE = 3,
	TILESHIFT_FAULT_BAD_LENGTH = 4,
	TILESHIFT_FAULT_TILE_TOO_LARGE = 5,
	TILESHIFT_FAULT_TILE_REPEATED = 6,
	TILESHIFT_FAULT_TILE_MISSING = 7,
	TILESHIFT_FAULT_TOO_FEW_ROWS = 8,
	TILESHIFT_FAULT_TEXT_TOO_LONG = 9,
	TILESHIFT_FAULT_GOAL_SIZE = 10,
};

/**
 * struct tileshift_fault - the first thing wrong with a text
 * @code: an &enum tileshift_fault_code
 * @line: the line of the text, counting from 1; zero if no line is to blame
 * @tile: the tile that is too large (65535 stands for any larger number too),
 *	repeated or missing, or %TILESHIFT_GAP; zero for the other codes
 * @reserved: zero
 * @message: the same for people, in ASCII, padded with at least one NUL
 */
struct tileshift_fault {
	__u32 code;
	__u32 line;
	__u32 tile;
	__u32 reserved[5];
	char message[TILESHIFT_MESSAGE_SIZE];
};

#define TILESHIFT_IOC_MAGIC 0xE7

/*
 * Get the parity verdict.  Fails with ENODATA if there is no board, and with
 * EINVAL if the board was refused or the goal has another size.
 */
#define TILESHIFT_IOC_CHECK _IOR(TILESHIFT_IOC_MAGIC, 1, struct tileshift_check)

/*
 * Search for a shortest solution, going on from where the last call stopped.
 * An unsolvable board or a limit reached is a result, not an error.  Fails like
 * TILESHIFT_IOC_CHECK, and with EINVAL for a bad field, EOPNOTSUPP if tables
 * are asked for where none apply, or ENOMEM.
 */
#define TILESHIFT_IOC_SOLVE \
	_IOWR(TILESHIFT_IOC_MAGIC, 2, struct tileshift_solve)

/*
 * Get the board as it was parsed.  Fails with ENODATA if there is none, and
 * with EINVAL if it was refused.
 */
#define TILESHIFT_IOC_GET_BOARD \
	_IOR(TILESHIFT_IOC_MAGIC, 3, struct tileshift_board)

/*
 * Learn why the board was refused; all zeros if it was not.  Fails with ENODATA
 * if there is no board.
 */
#define TILESHIFT_IOC_GET_FAULT \
	_IOR(TILESHIFT_IOC_MAGIC, 4, struct tileshift_fault)

/*
 * Set this file's goal, for this board and later ones.  An all-zero structure
 * restores the default: the tiles in order, gap last, at the board's size.
 * Fails with EINVAL unless the goal holds each tile and the gap exactly once.
 * Its size is compared with the board's only when a question is asked, so the
 * two may be sent in either order.
 */
#define TILESHIFT_IOC_SET_GOAL \
	_IOW(TILESHIFT_IOC_MAGIC, 5, struct tileshift_board)

#endif /* _UAPI_TILESHIFT_H */
