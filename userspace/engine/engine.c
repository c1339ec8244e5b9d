// SPDX-License-Identifier: GPL-2.0-only
/* The choice of engine. */

#include "engine.h"

struct engine *engine_open(const struct engine_choice *choice)
{
	if (choice->user)
		return engine_open_user(choice->tier);
	return engine_open_device(choice->device);
}

void engine_close(struct engine *engine)
{
	if (engine)
		engine->close(engine);
}
