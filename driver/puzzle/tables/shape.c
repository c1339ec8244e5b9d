// SPDX-License-Identifier: GPL-2.0-only
/*
 * The tables of one shape, which its searches build together and then share.
 *
 * Building is cut into short steps, like searching, and remembers how far it
 * has come.  A search that needs the tables takes steps until they are ready.
 * It may stop after any, for a signal or a limit, and the next search goes on
 * from there.  The steps are the same whoever takes them, and so are the
 * tables.
 *
 * Each part has a function that takes one step.  They all return what
 * ts_shape_build() does.
 */

#include "shape.h"

/* The cells that have @letter in one of a recipe's drawings. */
static u32 group_home(const char *drawing, char letter)
{
	unsigned int cell = 0;
	u32 home = 0;

	for (; *drawing; drawing++) {
		if (*drawing == letter)
			home |= BIT(cell);
		cell += *drawing != '/';
	}
	return home;
}

/* The database for the group with this @home; it is added if it is new. */
static const struct ts_pattern *add_pattern(struct ts_shape *shape, u32 home)
{
	struct ts_pattern *pattern = shape->patterns;

	while (pattern->home && pattern->home != home)
		pattern++;
	if (!pattern->home) {
		pattern->home = home;
		pattern->index = &shape->indexes[hweight32(home) - 1];
		shape->pattern_count++;
	}
	return pattern;
}

/* Set up @shape, which is all zeros.  Nothing is built or allocated yet. */
void ts_shape_init(struct ts_shape *shape, const struct ts_recipe *recipe)
{
	unsigned int view, i;

	shape->recipe = recipe;
	mutex_init(&shape->lock);
	ts_grid_init(&shape->grid, recipe->width, recipe->height);
	shape->prune.grid = &shape->grid;
	shape->prune.max_length = recipe->prune_length;

	for (i = 0; i < TS_MAX_GROUP; i++) {
		shape->indexes[i].grid = &shape->grid;
		shape->indexes[i].size = i + 1;
	}

	for (view = 0; view < TS_VIEWS; view++) {
		const char *drawing = recipe->groups[view] ?: recipe->groups[0];

		for (i = 0; i < TS_MAX_GROUPS; i++) {
			u32 home = group_home(drawing, 'a' + i);

			if (home)
				shape->slots[view][i] = add_pattern(shape,
								    home);
		}
	}
}

/**
 * ts_shape_build() - take one short step towards a shape's tables
 * @shape: the shape
 *
 * Return: 0 if they are ready, and -EAGAIN if there may be more to do.  After
 * -ENOMEM too, nothing is lost and the step can be tried again.
 */
int ts_shape_build(struct ts_shape *shape)
{
	unsigned int i;
	int ret;

	/* On a signal, return so that the caller can handle it and retry. */
	if (mutex_lock_interruptible(&shape->lock))
		return -EAGAIN;

	ret = ts_prune_build(&shape->prune);
	for (i = 0; !ret && i < shape->pattern_count; i++)
		ret = ts_pattern_build(&shape->patterns[i]);

	mutex_unlock(&shape->lock);
	return ret;
}

/* @shape may be half built, but no search may be left. */
void ts_shape_free(struct ts_shape *shape)
{
	unsigned int i;

	for (i = 0; i < shape->pattern_count; i++)
		ts_pattern_free(&shape->patterns[i]);
	for (i = 0; i < TS_MAX_GROUP; i++)
		ts_index_free(&shape->indexes[i]);
	ts_prune_free(&shape->prune);
	mutex_destroy(&shape->lock);
}
