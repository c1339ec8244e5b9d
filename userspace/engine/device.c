// SPDX-License-Identifier: GPL-2.0-only
/* The engine that asks /dev/tileshift. */

#include <fcntl.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "engine.h"
#include "output.h"

/**
 * struct device - one open file of the device
 * @engine: the part that callers see
 * @fd: opened read-write; only a write-only file changes the user's last board
 * @goal: the goal last sent, which the file keeps; all zeros at first
 */
struct device {
	struct engine engine;
	int fd;
	struct ts_board goal;
};

static struct device *to_device(struct engine *engine)
{
	return container_of(engine, struct device, engine);
}

static int request(struct engine *engine, unsigned long number, void *argument)
{
	return ioctl(to_device(engine)->fd, number, argument) ? -errno : 0;
}

static int send_goal(struct device *device, const struct ts_board *goal)
{
	struct tileshift_board message = {
		.width = goal->width,
		.height = goal->height,
	};
	int error;

	if (ts_board_equal(goal, &device->goal))
		return 0;
	memcpy(message.cells, goal->cells, ts_board_size(goal));
	error = request(&device->engine, TILESHIFT_IOC_SET_GOAL, &message);
	if (!error)
		device->goal = *goal;
	return error;
}

static int send_board(struct device *device, const struct ts_board *board)
{
	char text[TS_BOARD_TEXT_SIZE + 1];
	size_t sent = 0, length;

	ts_board_format(board, text);
	length = strlen(text);
	text[length++] = '\n';
	while (sent < length) {
		ssize_t count = write(device->fd, text + sent, length - sent);

		if (count < 0)
			return -errno;
		sent += count;
	}
	return 0;
}

static int device_set(struct engine *engine, const struct ts_board *board,
		      const struct ts_board *goal)
{
	struct device *device = to_device(engine);

	return send_goal(device, goal) ?: send_board(device, board);
}

static int device_check(struct engine *engine, struct tileshift_check *check)
{
	return request(engine, TILESHIFT_IOC_CHECK, check);
}

static int device_solve(struct engine *engine, struct tileshift_solve *solve)
{
	return request(engine, TILESHIFT_IOC_SOLVE, solve);
}

static void device_close(struct engine *engine)
{
	close(to_device(engine)->fd);
	free(to_device(engine));
}

static int get_fault(struct engine *engine, char text[TILESHIFT_MESSAGE_SIZE])
{
	struct tileshift_fault fault;
	int error = request(engine, TILESHIFT_IOC_GET_FAULT, &fault);

	if (!error)
		memcpy(text, fault.message, sizeof(fault.message));
	return error;
}

/*
 * Get what an open file of the device holds, which at first is a copy of the
 * user's last board.  If the device refused that board, fill @fault and leave
 * @board alone.  Returns -ENODATA if the user has sent none.
 */
int engine_device_board(struct engine *engine, struct ts_board *board,
			char fault[TILESHIFT_MESSAGE_SIZE])
{
	struct tileshift_board held;
	int error = request(engine, TILESHIFT_IOC_GET_BOARD, &held);

	if (error)
		return error == -EINVAL ? get_fault(engine, fault) : error;
	board->width = held.width;
	board->height = held.height;
	memcpy(board->cells, held.cells, sizeof(held.cells));
	return 0;
}

/* Returns a descriptor or a negative errno. */
static int open_device(const char *path)
{
	int fd = open(path, O_RDWR | O_CLOEXEC | O_NOCTTY);
	struct tileshift_fault fault;

	if (fd < 0)
		return -errno;
	/*
	 * Check that it is our device before writing to it: a mistyped --device
	 * must not overwrite a file.
	 */
	if (!ioctl(fd, TILESHIFT_IOC_GET_FAULT, &fault) || errno == ENODATA)
		return fd;
	close(fd);
	return -ENOTTY;
}

struct engine *engine_open_device(const char *path)
{
	int fd = open_device(path);
	struct device *device;

	if (fd < 0) {
		errno = -fd;
		return NULL;
	}

	device = must(calloc(1, sizeof(*device)));
	device->fd = fd;
	device->engine = (struct engine){
		.set = device_set,
		.check = device_check,
		.solve = device_solve,
		.close = device_close,
	};
	return &device->engine;
}
