// SPDX-License-Identifier: GPL-2.0-only
#include "tuned.h"
#include "plan.h"

#ifndef BATCH
#define BATCH 16
#endif
#define MAX_DEPTH 84
#define MAX_NODES (3 * BATCH * (MAX_DEPTH + 1))

struct node {
	u8 cells[TS_CELLS];
	struct ts_group groups[TS_SLOTS];
	u8 distance[TS_SLOTS];
	s8 spare[TS_VIEWS];
	u16 state;
	u8 gap;
	u8 depth;
	u8 path[MAX_DEPTH / 4];
} __attribute__((aligned(16)));

struct slide {
	const struct node *node;
	const struct ts_move *move;
	const u64 *word;
	u8 bit;
	u8 tile;
	u8 further;
	u8 slot;
	u16 order;
};

struct tuned {
	struct ts_search search;
	const struct ts_tables *tables;
	struct ts_plan plan;
	struct node root;
	u8 goal[TS_CELLS];
	int estimate[TS_VIEWS];
	unsigned int waiting;
	unsigned int unused;
	unsigned int fresh;
	struct slide slides[4 * BATCH + 1];
	struct slide kept[4 * BATCH + 1];
	struct node *stack[MAX_NODES];
	struct node *free[MAX_NODES];
	struct node pool[MAX_NODES];
};

static inline struct node *new_node(struct tuned *t)
{
	return t->unused ? t->free[--t->unused] : &t->pool[t->fresh++];
}

static void begin_iteration(struct tuned *t, unsigned int bound)
{
	struct node *node = new_node(t);
	unsigned int view;

	t->search.bound = bound;
	*node = t->root;
	for (view = 0; view < TS_VIEWS; view++)
		node->spare[view] = ((int)bound - t->estimate[view]) / 2;
	t->stack[t->waiting++] = node;
}

static void found(struct tuned *t, const struct node *node)
{
	struct node board = t->root;
	unsigned int i, gap = board.gap;

	for (i = 0; i < node->depth; i++) {
		unsigned int way = node->path[i / 4] >> 2 * (i % 4) & 3;
		unsigned int from = t->plan.moves[gap][way].from;

		t->search.slides[i] = board.cells[from];
		board.cells[gap] = board.cells[from];
		gap = from;
	}
	t->search.solved = true;
}

static inline void locate(const struct tuned *t, struct slide *s,
			  const struct ts_sight *sight, int change,
			  const struct node *node, unsigned int tile)
{
	unsigned int slot = t->plan.slot[sight->view][tile];
	const struct ts_pattern *pattern = &t->plan.patterns[slot];
	struct ts_group group = node->groups[slot];
	unsigned int order = group.order + change;
	unsigned int entry =
		ts_pattern_entry(pattern, order,
				 t->tables->index
					 ->place[group.cells ^ sight->cells]
						[sight->gap]);

	s->order = order;
	s->slot = slot;
	s->bit = entry % 64;
	s->word = &pattern->bits[entry / 64];
	__builtin_prefetch(s->word);
}

static void expand_batch(struct tuned *t)
{
	unsigned int count = t->waiting < BATCH ? t->waiting : BATCH;
	struct node *batch[BATCH];
	struct slide *s, *end = t->slides, *k, *keep[4 * BATCH + 1], **kp;
	unsigned int i, way;

	t->waiting -= count;
	for (i = 0; i < count; i++) {
		struct node *node = batch[i] = t->stack[t->waiting + i];
		const u16 *next = t->tables->prune.next[node->state];
		const struct ts_move *moves = t->plan.moves[node->gap];

		if (node->depth == t->search.bound) {
			if (!memcmp(node->cells, t->goal, TS_CELLS))
				return found(t, node);
			continue;
		}
#pragma GCC unroll 4
		for (way = 0; way < 4; way++) {
			end->node = node;
			end->move = &moves[way];
			end += next[way] != TS_PRUNED;
		}
	}
	t->search.nodes += count;
	for (s = t->slides; s < end; s++) {
		unsigned int tile = s->node->cells[s->move->from];
		s->tile = tile;
		locate(t, s, &s->move->sideways, 0, s->node, tile);
	}
	k = t->slides;
	for (s = t->slides; s < end; s++) {
		const struct node *node = s->node;
		const struct ts_move *move = s->move;
		unsigned int further =
			ts_pattern_further(node->distance[s->slot],
					   *s->word >> s->bit);
		k->node = node;
		k->move = move;
		k->tile = s->tile;
		k->further = further;
		k += node->spare[move->sideways.view] >= (int)further;
	}
	end = k;
	for (s = t->slides; s < end; s++) {
		const struct node *node = s->node;
		const struct ts_move *move = s->move;
		const s16 *pass = t->plan.pass[move->way][s->tile];
		locate(t, s, &move->vertical,
		       pass[node->cells[move->passed[0]]] +
			       pass[node->cells[move->passed[1]]] +
			       pass[node->cells[move->passed[2]]],
		       node, s->tile);
	}
	kp = keep;
	for (s = t->slides; s < end; s++) {
		const struct node *node = s->node;
		unsigned int further =
			ts_pattern_further(node->distance[s->slot],
					   *s->word >> s->bit);
		s->bit = further;
		*kp = s;
		kp += node->spare[s->move->vertical.view] >= (int)further;
	}
	for (struct slide **p = keep; p < kp; p++) {
		s = *p;
		const struct node *node = s->node;
		const struct ts_move move = *s->move;
		struct node *child = new_node(t);
		unsigned int tile = s->tile, f0 = s->further, f1 = s->bit,
			     order = s->order;
		unsigned int a = t->plan.slot[move.sideways.view][tile],
			     b = s->slot;
		unsigned int depth = node->depth;

		*child = *node;
		child->cells[move.to] = tile;
		child->cells[move.from] = 0;
		child->groups[a].cells ^= move.sideways.cells;
		child->groups[b].cells ^= move.vertical.cells;
		child->groups[b].order = order;
		child->distance[a] += 2 * f0 - 1;
		child->distance[b] += 2 * f1 - 1;
		child->spare[move.sideways.view] -= f0;
		child->spare[move.vertical.view] -= f1;
		child->state = t->tables->prune.next[node->state][move.way];
		child->gap = move.from;
		child->depth = depth + 1;
		child->path[depth / 4] |= move.way << 2 * (depth % 4);
		t->stack[t->waiting++] = child;
	}
	for (i = 0; i < count; i++)
		t->free[t->unused++] = batch[i];
}

static void tuned_advance(struct ts_search *search, unsigned int nodes)
{
	struct tuned *t = container_of(search, struct tuned, search);
	u64 stop = search->nodes + nodes;

	while (!search->solved && search->nodes < stop) {
		if (!t->waiting) {
			begin_iteration(t, search->bound + 2);
			return;
		}
		expand_batch(t);
	}
}

static void tuned_destroy(struct ts_search *search)
{
	kvfree(container_of(search, struct tuned, search));
}

struct ts_search *ts_tuned_create(const struct ts_board *board,
				  const struct ts_board *goal,
				  const struct ts_tables *tables)
{
	struct tuned *t = kvmalloc(sizeof(*t), GFP_KERNEL_ACCOUNT);
	unsigned int view, group;
	int bound;

	if (!t)
		return NULL;
	memset(t, 0, offsetof(struct tuned, slides));
	t->tables = tables;
	ts_plan_init(&t->plan, tables, goal);
	memcpy(t->goal, goal->cells, TS_CELLS);
	memcpy(t->root.cells, board->cells, TS_CELLS);
	t->root.gap = ts_board_find(board, 0);
	t->root.state = ts_prune_start(t->root.gap);
	for (view = 0; view < TS_VIEWS; view++) {
		const struct ts_view *v = &t->plan.views[view];
		u8 seen[TS_CELLS];

		ts_view_apply(v, board, seen);
		t->estimate[view] = -v->detour;
		for (group = 0; group < tables->groups; group++) {
			unsigned int slot = view * TS_MAX_GROUPS + group;
			const struct ts_pattern *p = &tables->patterns[group];

			t->root.groups[slot] = ts_pattern_find(p, seen);
			t->root.distance[slot] =
				ts_pattern_distance(p, tables->index,
						    t->root.groups[slot],
						    v->cell[t->root.gap]);
			t->estimate[view] += t->root.distance[slot];
		}
	}
	bound = max(t->estimate[0], t->estimate[1]);
	while (bound < 0)
		bound += 2;
	begin_iteration(t, bound);
	t->search.advance = tuned_advance;
	t->search.destroy = tuned_destroy;
	t->search.heuristic = TILESHIFT_HEURISTIC_TABLES;
	return &t->search;
}
