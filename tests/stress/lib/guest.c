// SPDX-License-Identifier: GPL-2.0-only
/* The guest's kernel, as root controls it, and the size of this run. */

#include <signal.h>
#include <stdarg.h>
#include <sys/stat.h>
#include <sys/syscall.h>

#include "guest.h"

/* Where tests/vm/run leaves the module. */
#define MODULE_FILE "/tileshift.ko"
#define PARAMETERS "/sys/module/tileshift/parameters/"
#define CASE_SECONDS 3600

/* These cases unload modules and break allocations: never on a real machine. */
static void __attribute__((constructor)) refuse_outside_guest(void)
{
	if (!access("/etc/job", F_OK) && !access(MODULE_FILE, F_OK))
		return;
	fputs("This runs only in the virtual machine: make stress\n", stderr);
	exit(EXIT_FAILURE);
}

unsigned long setting(const char *name, unsigned long otherwise)
{
	const char *value = getenv(name);

	return value && *value ? strtoul(value, NULL, 10) : otherwise;
}

static int file_open(const char *path, int flags)
{
	int fd = open(path, flags);

	if (fd < 0)
		FAIL("cannot open %s: %s", path, strerror(errno));
	return fd;
}

void file_put(const char *path, const char *fmt, ...)
{
	int fd = file_open(path, O_WRONLY);
	va_list args;

	va_start(args, fmt);
	if (vdprintf(fd, fmt, args) < 0)
		FAIL("cannot write to %s: %s", path, strerror(errno));
	va_end(args);
	close(fd);
}

long long file_number(const char *path)
{
	int fd = file_open(path, O_RDONLY);
	char text[32] = "";

	EXPECT_GE(read(fd, text, sizeof(text) - 1), 1);
	close(fd);
	return atoll(text);
}

int module_try_load(const char *params)
{
	int fd = file_open(MODULE_FILE, O_RDONLY);
	int ret = syscall(SYS_finit_module, fd, params, 0);

	close(fd);
	return ret;
}

int module_try_unload(void)
{
	return syscall(SYS_delete_module, "tileshift", O_NONBLOCK);
}

void module_remove(void)
{
	test_time_limit(CASE_SECONDS);
	if (module_try_unload())
		EXPECT_EQ(errno, ENOENT);
	EXPECT_ERRNO(access("/sys/module/tileshift", F_OK), ENOENT);
	EXPECT_ERRNO(access("/sys/class/misc/tileshift", F_OK), ENOENT);
	EXPECT_ERRNO(access(DEVICE, F_OK), ENOENT);
}

void module_reload(const char *params)
{
	module_remove();
	EXPECT_OK(module_try_load(params));
	EXPECT_OK(chmod(DEVICE, 0666));
}

void module_use(const char *tier)
{
	int fd = open(PARAMETERS "tables", O_RDONLY);
	char text[32] = "";

	test_time_limit(CASE_SECONDS);
	if (read(fd, text, strlen(tier)) < 0 || strcmp(text, tier)) {
		snprintf(text, sizeof(text), "tables=%s", tier);
		module_reload(text);
	}
	close(fd);
	/* No case may depend on how fast the machine is. */
	module_set_timeout(NO_TIMEOUT / MILLISECOND);
}

void module_set_timeout(unsigned int milliseconds)
{
	file_put(PARAMETERS "timeout_ms", "%u", milliseconds);
}

void expect_module_works(enum tileshift_heuristic heuristic)
{
	int fd = device_with(BOARD_C "\n");
	struct tileshift_solve result;

	result = device_solve(fd, .timeout_ns = NO_TIMEOUT);
	EXPECT_EQ(result.heuristic_used, heuristic);
	EXPECT_EQ(result.length, 2);
	EXPECT_HAS(device_report(fd), "\nslides: 11L 12U\n");
	close(fd);
}

static void do_nothing(int number)
{
	(void)number;
}

void catch_signal(int number, int flags)
{
	struct sigaction action = { .sa_handler = do_nothing };

	action.sa_flags = flags;
	EXPECT_OK(sigaction(number, &action, NULL));
}
