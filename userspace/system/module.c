// SPDX-License-Identifier: GPL-2.0-only
/* Finding, loading and unloading tileshift.ko: all that uses libkmod. */

#include <errno.h>
#include <libgen.h>
#include <libkmod.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "module.h"
#include "output.h"

#define MODULE_FILE MODULE_NAME ".ko"
#define POLL_MICROSECONDS 100000

/* Get libkmod's handle on the file at @path, or given NULL, on our name. */
static int handle_open(const char *path, struct kmod_ctx **context,
		       struct kmod_module **module)
{
	int err;

	*context = kmod_new(NULL, NULL);
	if (!*context)
		return -ENOMEM;
	/* Our callers explain failures; libkmod would only repeat the errno. */
	kmod_set_log_priority(*context, 0);
	if (path)
		err = kmod_module_new_from_path(*context, path, module);
	else
		err = kmod_module_new_from_name(*context, MODULE_NAME, module);
	if (err)
		kmod_unref(*context);
	return err;
}

static void handle_close(struct kmod_ctx *context, struct kmod_module *module)
{
	kmod_module_unref(module);
	kmod_unref(context);
}

/*
 * Look one folder above this program: in the source tree, it is
 * build/tileshift, and `make module` leaves tileshift.ko at the top.
 */
static bool find_in_checkout(char *path)
{
	char program[PATH_MAX];

	if (!realpath("/proc/self/exe", program))
		return false;
	return snprintf(path, PATH_MAX, "%s/" MODULE_FILE,
			dirname(dirname(program))) < PATH_MAX &&
	       !access(path, F_OK);
}

static bool find_installed(char *path)
{
	struct kmod_module *module;
	struct kmod_ctx *context;

	if (handle_open(NULL, &context, &module))
		return false;
	snprintf(path, PATH_MAX, "%s", kmod_module_get_path(module) ?: "");
	handle_close(context, module);
	return !access(path, F_OK);
}

/*
 * Look in the current folder, but only for a file that belongs to root or to
 * whoever ran sudo.  In a place like /tmp, anyone could have left one.
 */
static bool find_here(char *path)
{
	const char *caller = getenv("SUDO_UID");
	struct stat file;

	if (lstat(MODULE_FILE, &file) || !realpath(MODULE_FILE, path))
		return false;
	return file.st_uid == 0 || file.st_uid == getuid() ||
	       (caller && file.st_uid == strtoul(caller, NULL, 10));
}

static int read_info(struct module_file *file, struct kmod_module *module)
{
	struct kmod_list *list = NULL, *item;
	bool ours = false;

	if (kmod_module_get_info(module, &list) < 0)
		return -ENOEXEC;
	kmod_list_foreach(item, list) {
		const char *key = kmod_module_info_get_key(item);
		const char *value = kmod_module_info_get_value(item);

		if (!strcmp(key, "name"))
			ours = !strcmp(value, MODULE_NAME);
		else if (!strcmp(key, "sig_id"))
			file->is_signed = true;
		else if (!strcmp(key, "vermagic"))
			snprintf(file->release, sizeof(file->release), "%.*s",
				 (int)strcspn(value, " "), value);
	}
	kmod_module_info_free_list(list);
	return ours ? 0 : -ENOEXEC;
}

static int describe(struct module_file *file)
{
	struct kmod_module *module;
	struct kmod_ctx *context;
	struct stat status;
	int error;

	if (stat(file->path, &status) || access(file->path, R_OK))
		return -errno;
	/* libkmod would wait for ever to open a FIFO. */
	if (!S_ISREG(status.st_mode))
		return -ENOEXEC;
	error = handle_open(file->path, &context, &module);
	if (error)
		return error;
	error = read_info(file, module);
	handle_close(context, module);
	return error;
}

void module_find(struct module_file *file, const char *path)
{
	*file = (struct module_file){};
	if (path)
		snprintf(file->path, sizeof(file->path), "%s", path);
	else if (!find_in_checkout(file->path) && !find_installed(file->path) &&
		 !find_here(file->path))
		file->path[0] = '\0';
	file->error = -describe(file);
}

enum module_state module_state(void)
{
	struct kmod_module *module;
	struct kmod_ctx *context;
	int state;

	if (handle_open(NULL, &context, &module))
		return MODULE_ABSENT;
	state = kmod_module_get_initstate(module);
	handle_close(context, module);

	switch (state) {
	case KMOD_MODULE_BUILTIN:
	case KMOD_MODULE_LIVE:
		return MODULE_LIVE;
	case KMOD_MODULE_COMING:
		return MODULE_COMING;
	case KMOD_MODULE_GOING:
		return MODULE_GOING;
	default:
		return MODULE_ABSENT;
	}
}

static bool settled(enum module_state state)
{
	return state == MODULE_ABSENT || state == MODULE_LIVE;
}

void module_settle(void)
{
	enum module_state state = module_state();

	if (settled(state))
		return;
	complain("another program is %s the module; waiting for it",
		 state == MODULE_COMING ? "loading" : "unloading");
	/* sysfs gives no notice of the change, so ask again and again. */
	while (!settled(module_state()))
		usleep(POLL_MICROSECONDS);
}

int module_load(const struct module_file *file, const char *parameters)
{
	struct kmod_module *module;
	struct kmod_ctx *context;
	char *all;
	int error;

	error = handle_open(file->path, &context, &module);
	if (error)
		return error;
	/* Of two values for one parameter, the kernel keeps the later. */
	if (asprintf(&all, "%s %s", kmod_module_get_options(module) ?: "",
		     parameters) < 0) {
		error = -ENOMEM;
	} else {
		error = kmod_module_insert_module(module, 0, all);
		free(all);
	}
	handle_close(context, module);
	return error;
}

int module_unload(void)
{
	struct kmod_module *module;
	struct kmod_ctx *context;
	int error;

	error = handle_open(NULL, &context, &module);
	if (error)
		return error;
	error = kmod_module_remove_module(module, 0);
	handle_close(context, module);
	return error;
}
