// SPDX-License-Identifier: GPL-2.0-only
/* What users make the driver allocate is charged to them, or is bounded. */

#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>

#include "guest.h"
#include "inject.h"

#define GROUP "/sys/fs/cgroup/stress"
#define MAX_FILES 10000
#define PLAIN_FILES 400
#define KIB 1024

#define MAX_USERS 2000
#define STORE_USERS 1024
#define FIRST_UID 10000

static int files[MAX_FILES];

static void join_group(const char *limit)
{
	const rlim_t room = MAX_FILES + PLAIN_FILES + 64;
	struct rlimit many = { room, room };

	module_use("none");
	EXPECT_OK(setrlimit(RLIMIT_NOFILE, &many));
	/* At the limit, get ENOMEM rather than be killed or wait for a page. */
	file_put("/proc/self/oom_score_adj", "-1000");
	EXPECT_OK(mlockall(MCL_CURRENT));

	file_put("/sys/fs/cgroup/cgroup.subtree_control", "+memory");
	rmdir(GROUP);
	EXPECT_OK(mkdir(GROUP, 0755));
	file_put(GROUP "/memory.max", "%s", limit);
	file_put(GROUP "/cgroup.procs", "0");
}

static long long charged(void)
{
	return file_number(GROUP "/memory.current");
}

/* Returns how many could be opened. */
static unsigned int open_files(const char *path, unsigned int count)
{
	unsigned int i;

	for (i = 0; i < count; i++) {
		files[i] = open(path, O_RDWR);
		if (files[i] < 0)
			break;
	}
	return i;
}

static void close_files(unsigned int count)
{
	while (count--)
		close(files[count]);
}

/* Open @count files; returns what the group is charged for each. */
static long long charge_of_open(const char *path, unsigned int count)
{
	long long before = charged();

	EXPECT_EQ(open_files(path, count), count);
	return (charged() - before) / count;
}

TEST(memory_of_open_files_is_charged_to_their_cgroup)
{
	unsigned int i, count = scaled(400, MAX_FILES), used = count / 2;
	long long plain, file, search, report, before;
	char byte;

	join_group("max");
	/* These stay open, so that no refund is mixed into the next charge. */
	plain = charge_of_open("/dev/null", PLAIN_FILES);
	file = charge_of_open(DEVICE, count) - plain;

	before = charged();
	for (i = 0; i < used; i++) {
		device_write(files[i], BOARD_C);
		device_solve(files[i]);
	}
	search = (charged() - before) / used;
	before = charged();
	for (i = 0; i < used; i++)
		EXPECT_EQ(read(files[i], &byte, 1), 1);
	report = (charged() - before) / used;

	printf("# %u files: bytes a file %lld, a search %lld, a report %lld\n",
	       count, file, search, report);
	EXPECT_GE(file, 2 * KIB);
	EXPECT_GE(search, 2 * KIB);
	EXPECT_GE(report, 2 * KIB);

	close_files(count);
	EXPECT_LE(charged(), before / 2);
}

TEST(memory_limit_of_a_cgroup_refuses_10000_files)
{
	unsigned int count;
	int error;

	join_group("2M");
	count = open_files(DEVICE, MAX_FILES);
	error = errno;
	close_files(count);

	EXPECT_EQ(error, ENOMEM);
	EXPECT_GE(count, 1);
	/* Each takes at least 2 KiB. */
	EXPECT_LE(count, 1024);
	expect_module_works(TILESHIFT_HEURISTIC_LINEAR_CONFLICT);
}

static struct tileshift_board board_of(unsigned int user)
{
	uint64_t seed = setting("SEED", 1) * MAX_USERS + user;

	return puzzle_shuffled(4, 4, &seed);
}

static int open_as(unsigned int user, int flags)
{
	int fd;

	test_context("user %u", user);
	EXPECT_OK(seteuid(FIRST_UID + user));
	fd = device_open(flags);
	EXPECT_OK(seteuid(0));
	return fd;
}

TEST(memory_of_2000_users_stays_within_the_store)
{
	unsigned int user, users = scaled(1100, MAX_USERS);
	unsigned int step = scaled(25, 1);
	struct tileshift_board sent, got;
	int fd;

	module_use("none");
	for (user = 0; user < users; user++) {
		sent = board_of(user);
		fd = open_as(user, O_WRONLY);
		if (user % 500 == 0)
			count_allocations();
		device_send(fd, &sent);
		if (user % 500 == 0)
			EXPECT_EQ(counted_allocations(), 0);
		close(fd);
	}

	for (user = 0; user < users; user += step) {
		sent = board_of(user);
		fd = open_as(user, O_RDONLY);
		if (user < users - STORE_USERS) {
			EXPECT_STR(device_report(fd), "status: empty\n");
		} else {
			got = device_board(fd);
			EXPECT_BYTES(&got, &sent, sizeof(sent));
		}
		close(fd);
	}
}
