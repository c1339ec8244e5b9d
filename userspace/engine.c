// SPDX-License-Identifier: GPL-2.0-only
/* The choice of engine, and what its errors mean. */

#include "engine.h"
#include "output.h"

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
		complain("cannot use %s: %s; load the module, or add --engine user",
			 options->device, strerror(errno));
	return engine;
}

void engine_close(struct engine *engine)
{
	if (engine)
		engine->close(engine);
}

int engine_fail(const struct engine *engine, int error)
{
	if (error == -EOPNOTSUPP) {
		complain("--heuristic tables needs a 4x4 board, and tables other than none");
		return EXIT_BAD_INPUT;
	}
	complain("%s: %s", engine->name, strerror(-error));
	return error == -ENOMEM || error == -EINTR ? EXIT_LIMIT :
						     EXIT_NO_DEVICE;
}
