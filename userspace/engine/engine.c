// SPDX-License-Identifier: GPL-2.0-only
/* The choice of engine, and what its errors mean. */

#include "engine.h"
#include "output.h"
#include "system/diagnose.h"

struct engine *engine_try_open(const struct options *options)
{
	if (options->user_engine)
		return engine_open_user(options->tables);
	return engine_open_device(options->device);
}

struct engine *engine_open(const struct options *options)
{
	struct engine *engine = engine_try_open(options);

	if (!engine)
		engine_fail_open(options, -errno);
	return engine;
}

void engine_close(struct engine *engine)
{
	if (engine)
		engine->close(engine);
}

static int fail(const char *name, int error)
{
	if (error == -EOPNOTSUPP) {
		complain(ENGINE_NO_TABLES);
		return EXIT_BAD_INPUT;
	}
	complain("%s: %s", name, strerror(-error));
	return error == -ENOMEM || error == -EINTR ? EXIT_LIMIT :
						     EXIT_NO_DEVICE;
}

int engine_fail(const struct engine *engine, int error)
{
	return fail(engine->name, error);
}

int engine_fail_as(const struct options *options, int error)
{
	return fail(options->user_engine ? ENGINE_USER_NAME : options->device,
		    error);
}

int engine_fail_open(const struct options *options, int error)
{
	complain("cannot use %s: %s", options->device,
		 error == -ENOTTY ? "not a tileshift device" :
				    strerror(-error));
	diagnose_device(options->device, -error);
	return EXIT_NO_DEVICE;
}
