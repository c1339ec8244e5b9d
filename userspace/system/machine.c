// SPDX-License-Identifier: GPL-2.0-only
/* The facts about this machine that decide whether the device can be used. */

#include <errno.h>
#include <fcntl.h>
#include <grp.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <sys/utsname.h>
#include <unistd.h>

#include "machine.h"
#include "uapi/tileshift.h"

#define LOCKDOWN "/sys/kernel/security/lockdown"
#define SECURE_BOOT                  \
	"/sys/firmware/efi/efivars/" \
	"SecureBoot-8be4df61-93ca-11d2-aa0d-00e098032b8c"

static bool exists(const char *path)
{
	return access(path, F_OK) == 0;
}

/* Read the start of a file into @text, which is empty after a failure. */
static size_t read_start(const char *path, char *text, size_t size)
{
	FILE *file = fopen(path, "re");
	size_t length = 0;

	if (file) {
		length = fread(text, 1, size - 1, file);
		fclose(file);
	}
	text[length] = '\0';
	return length;
}

static bool file_has(const char *path, const char *word)
{
	char text[128];

	read_start(path, text, sizeof(text));
	return strstr(text, word);
}

static void read_release(char *release, size_t size)
{
	struct utsname names;

	if (!read_start("/proc/sys/kernel/osrelease", release, size) &&
	    !uname(&names))
		snprintf(release, size, "%s", names.release);
	release[strcspn(release, "\n")] = '\0';
}

static bool has_headers(const char *release)
{
	char path[PATH_MAX];

	snprintf(path, sizeof(path), "/lib/modules/%s/build/Makefile", release);
	return exists(path);
}

static bool in_container(void)
{
	const char *manager = "/run/systemd/container";

	/* systemd counts WSL as a container, but its root may load modules. */
	return exists("/.dockerenv") || exists("/run/.containerenv") ||
	       getenv("KUBERNETES_SERVICE_HOST") ||
	       (exists(manager) && !file_has(manager, "wsl"));
}

static bool modules_allowed(void)
{
	/* Without /proc we cannot tell, so assume that they are. */
	if (!exists("/proc/self"))
		return true;
	return exists("/proc/modules") &&
	       !file_has("/proc/sys/kernel/modules_disabled", "1");
}

static bool secure_boot(void)
{
	char variable[8];

	/* Four bytes of attributes come before the value. */
	return read_start(SECURE_BOOT, variable, sizeof(variable)) == 5 &&
	       variable[4] == 1;
}

/*
 * Find out what makes the kernel insist on signed modules.  Secure Boot alone
 * does not: some kernels ignore it.
 */
static enum signing read_signing(void)
{
	bool open = file_has(LOCKDOWN, "[none]");
	bool locked = !open && file_has(LOCKDOWN, "[");
	bool forced = file_has("/sys/module/module/parameters/sig_enforce",
			       "Y");

	if (secure_boot() && (forced || !open))
		return SIGNING_SECURE_BOOT;
	if (locked)
		return SIGNING_LOCKDOWN;
	return forced ? SIGNING_ENFORCED : SIGNING_OPTIONAL;
}

static int try_device(const char *path)
{
	struct tileshift_check check;
	int fd, error = 0;

	fd = open(path, O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC);
	if (fd < 0)
		return errno;
	/* Our device gives these two errors if there is no valid last board. */
	if (ioctl(fd, TILESHIFT_IOC_CHECK, &check) && errno != ENODATA &&
	    errno != EINVAL)
		error = ENOTTY;
	close(fd);
	return error;
}

static enum group_step next_group_step(const char *device)
{
	const struct group *group = getgrnam(MACHINE_GROUP);
	const struct passwd *user = getpwuid(geteuid());
	struct stat node;

	if (!group || stat(device, &node) || node.st_gid != group->gr_gid ||
	    !(node.st_mode & 0020))
		return GROUP_NEEDS_RULE;
	for (char **member = group->gr_mem; user && *member; member++)
		if (!strcmp(*member, user->pw_name))
			return GROUP_NEEDS_LOGIN;
	return GROUP_NEEDS_MEMBER;
}

void machine_inspect(struct machine *machine, const char *device,
		     const char *module_path)
{
	read_release(machine->release, sizeof(machine->release));
	machine->headers = has_headers(machine->release);
	machine->wsl2 = strstr(machine->release, "microsoft-standard");
	machine->container = in_container();
	machine->modules_allowed = modules_allowed();
	machine->signing = read_signing();

	module_find(&machine->module, module_path);
	machine->state = module_state();

	machine->device = device;
	machine->device_error = try_device(device);
	machine->group_step = next_group_step(device);
}
