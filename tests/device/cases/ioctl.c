// SPDX-License-Identifier: GPL-2.0-only
/* What all the ioctls share: their numbers, ENODATA and user pointers. */

#include <sys/mman.h>

#include "device.h"
#include "task.h"

/* The numbers are spelled out: a program built long ago has them built in. */
static const struct request {
	unsigned int number;
	unsigned int released;
} requests[] = {
	{ TILESHIFT_IOC_CHECK, 0x8020e701 },
	{ TILESHIFT_IOC_SOLVE, 0xc280e702 },
	{ TILESHIFT_IOC_GET_BOARD, 0x8120e703 },
	{ TILESHIFT_IOC_GET_FAULT, 0x80a0e704 },
	{ TILESHIFT_IOC_SET_GOAL, 0x4120e705 },
};

static void try_each_request(int fd, void (*test)(int, unsigned int))
{
	size_t i;

	for (i = 0; i < ARRAY_SIZE(requests); i++) {
		test_context("request %#x", requests[i].number);
		test(fd, requests[i].number);
	}
}

TEST(ioctl_numbers_and_layouts_never_change)
{
	size_t i;

	for (i = 0; i < ARRAY_SIZE(requests); i++)
		EXPECT_EQ(requests[i].number, requests[i].released);
	EXPECT_EQ(_Alignof(struct tileshift_solve), 8);
	EXPECT_EQ(offsetof(struct tileshift_solve, max_nodes), 16);
	EXPECT_EQ(offsetof(struct tileshift_solve, status), 32);
	EXPECT_EQ(offsetof(struct tileshift_solve, nodes), 48);
	EXPECT_EQ(offsetof(struct tileshift_solve, slides), 128);
	EXPECT_EQ(offsetof(struct tileshift_board, cells), 32);
	EXPECT_EQ(offsetof(struct tileshift_fault, message), 32);
}

static void try_near_misses(int fd, unsigned int request)
{
	const unsigned int misses[] = {
		request & ~_IOC_NRMASK,
		request + 5,
		request ^ 1U << _IOC_TYPESHIFT,
		request + (8U << _IOC_SIZESHIFT),
		request - (8U << _IOC_SIZESHIFT),
		request ^ _IOC_READ << _IOC_DIRSHIFT,
		request ^ _IOC_WRITE << _IOC_DIRSHIFT,
	};
	char zeros[1024] = "";
	size_t i;

	for (i = 0; i < ARRAY_SIZE(misses); i++)
		EXPECT_ERRNO(ioctl(fd, misses[i], zeros), ENOTTY);
}

TEST(ioctl_of_another_number_magic_size_or_direction_is_enotty)
{
	try_each_request(device_with(BOARD_B), try_near_misses);
}

static void expect_no_board(int fd, unsigned int request)
{
	struct tileshift_solve zeros = {};

	EXPECT_ERRNO(ioctl(fd, request, &zeros),
		     request == TILESHIFT_IOC_SET_GOAL ? 0 : ENODATA);
}

TEST(ioctl_without_a_board_is_enodata)
{
	int fd;

	task_become_user(0);
	fd = device_open(O_RDWR);
	try_each_request(fd, expect_no_board);

	device_write(fd, BOARD_B);
	device_check(fd);
	device_write(fd, "# no cells\n\n");
	try_each_request(fd, expect_no_board);
}

static void try_bad_pointers(int fd, unsigned int request)
{
	size_t size = _IOC_SIZE(request);

	EXPECT_ERRNO(ioctl(fd, request, NULL), EFAULT);
	EXPECT_ERRNO(ioctl(fd, request, (void *)-4096L), EFAULT);
	EXPECT_ERRNO(ioctl(fd, request, before_unmapped_page(0)), EFAULT);
	EXPECT_ERRNO(ioctl(fd, request, before_unmapped_page(size / 2)),
		     EFAULT);
	EXPECT_ERRNO(ioctl(fd, request, before_unmapped_page(size - 1)),
		     EFAULT);
	EXPECT_EQ(device_solve(fd).length, 2);
}

TEST(ioctl_with_a_bad_or_half_mapped_pointer_is_efault)
{
	try_each_request(device_with(BOARD_C), try_bad_pointers);
}

static void try_read_only_memory(int fd, unsigned int request)
{
	void *zeros = test_shared(4096);

	EXPECT_OK(mprotect(zeros, 4096, PROT_READ));
	EXPECT_ERRNO(ioctl(fd, request, zeros),
		     _IOC_DIR(request) & _IOC_READ ? EFAULT : 0);
}

TEST(ioctl_cannot_answer_into_read_only_memory)
{
	try_each_request(device_with(BOARD_C), try_read_only_memory);
}

static void try_tight_buffers(int fd, unsigned int request)
{
	size_t size = _IOC_SIZE(request);

	EXPECT_OK(ioctl(fd, request, before_unmapped_page(size)));
	EXPECT_OK(ioctl(fd, request, before_unmapped_page(size + 1)));
}

TEST(ioctl_stays_inside_its_structure_however_aligned)
{
	try_each_request(device_with(BOARD_C), try_tight_buffers);
}

/* The helpers poison each answer's buffer, and check its unused bytes. */
TEST(ioctl_answers_keep_nothing_of_earlier_larger_ones)
{
	struct tileshift_board large = puzzle_goal("snail", 16, 16);
	struct tileshift_board small = puzzle_parse("1 2/0 3"), got;
	int fd = device_with("2 1 3/4 5 6/8 7 0");

	EXPECT_EQ(device_solve(fd).length, 22);
	device_send(fd, &large);
	got = device_board(fd);
	EXPECT_BYTES(&got, &large, sizeof(got));
	device_write(fd, "1 2 3 4 5 6 7 8 9 0");
	EXPECT_EQ(device_fault(fd).code, TILESHIFT_FAULT_BAD_LENGTH);

	device_write(fd, "1 1");
	EXPECT_EQ(device_fault(fd).code, TILESHIFT_FAULT_TILE_REPEATED);
	device_send(fd, &small);
	got = device_board(fd);
	EXPECT_BYTES(&got, &small, sizeof(got));
	EXPECT_EQ(device_solve(fd).length, 1);
}
