// SPDX-License-Identifier: GPL-2.0-only
/*
 * Usage: stretch [LARGEST-TIER]
 *
 * The longest that driver/puzzle/ runs between two preemption points, as a
 * program.  It is built twice, to measure with two clocks:
 *
 * - build/checks/stretch-count counts work, which stretch.suite holds to a
 *   bound.  A unit is a basic block (a run of instructions without a branch),
 *   or 16 bytes that are cleared or copied.
 * - build/checks/stretch reads the thread's CPU time, for `make stress`.  An
 *   interrupt is billed to whichever stretch it hits.  But the work is the same
 *   every time, so each stretch counts with its least time of several runs.
 *
 * The allocator is left out: the kernel's is another, and has its own
 * preemption points.
 */

#include "../../driver/puzzle/search.h"
#include "../../driver/puzzle/tables/shape.h"

#define BOARDS 8
#define STEPS_A_BOARD 50
#define MAX_STRETCHES (1 << 24)

static u32 least[MAX_STRETCHES];
static const char *ends_in[MAX_STRETCHES];
static unsigned int stretches;
static u64 started;
static u64 work;

size_t stretch_sized(size_t size)
{
	work += size / 16;
	return size;
}

#ifdef STRETCH_COUNT

#define RUNS 1
#define UNIT "units"

/* -fsanitize-coverage=trace-pc has the compiler call this in every block. */
void __sanitizer_cov_trace_pc(void)
{
	work++;
}

static u64 now(void)
{
	return work;
}

#else

#define RUNS 3
#define UNIT "ns"

static u64 now(void)
{
	struct timespec time;

	clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
	return time.tv_sec * NSEC_PER_SEC + time.tv_nsec;
}

#endif

static void require(bool truth, const char *otherwise)
{
	if (truth)
		return;
	fprintf(stderr, "stretch: %s\n", otherwise);
	exit(EXIT_FAILURE);
}

static void stretch_end(const char *where)
{
	u64 spent = now() - started;

	require(stretches < MAX_STRETCHES, "too many preemption points");
	if (!least[stretches] || spent < least[stretches])
		least[stretches] = min(spent, UINT_MAX);
	ends_in[stretches++] = where;
	started = now();
}

/* Kernel memory has no page faults, so take them here. */
void *stretch_alloc(size_t size)
{
	u64 before = now();
	void *memory;

	require(!posix_memalign(&memory, 64, size), "out of memory");
	explicit_bzero(memory, size);
	started += now() - before;
	return memory;
}

void stretch_free(void *memory)
{
	u64 before = now();

	free(memory);
	started += now() - before;
}

static void report(const char *job, const char *variant)
{
	unsigned int i, longest = 0;

	for (i = 0; i < stretches; i++)
		if (least[i] > least[longest])
			longest = i;
	printf("%-7s%-16s%8u points, at most %7u " UNIT " apart (%s)\n", job,
	       variant, stretches, least[longest], ends_in[longest]);
	memset(least, 0, stretches * sizeof(*least));
}

/* Build each shape whose tables are new in @tier. */
static struct ts_tables *measure_build(enum ts_tier tier)
{
	struct ts_tables *tables = NULL;
	unsigned int run, i;

	for (run = 0; run < RUNS; run++) {
		ts_tables_destroy(tables);
		stretches = 0;
		started = now();
		require(!ts_tables_create(tier, &tables), "no tables");
		for (i = 0; i < tables->count; i++) {
			struct ts_shape *shape = &tables->shapes[i];

			while (shape->recipe->tier == tier &&
			       ts_shape_build(shape))
				stretch_end(shape->recipe->groups[0]);
		}
	}
	report("build", ts_tier_names[tier]);
	return tables;
}

static void scramble(struct ts_board *board, unsigned int slides,
		     unsigned int *seed)
{
	while (slides--) {
		unsigned int gap = ts_board_find(board, TILESHIFT_GAP);
		int from = ts_neighbour(board->width, board->height, gap,
					rand_r(seed) % TS_DIRECTIONS);

		if (from >= 0)
			ts_board_move(board, from, gap);
	}
}

/*
 * The driver has a preemption point after each step, and none before the first.
 */
static void search_boards(unsigned int width, unsigned int height,
			  enum tileshift_heuristic heuristic,
			  const struct ts_tables *tables)
{
	const struct ts_limits limits = { .timeout_ns = -1ULL };
	unsigned int i, step, seed = 1;
	struct ts_board board, goal;

	ts_board_default_goal(&goal, width, height);
	for (i = 0; i < BOARDS; i++) {
		struct ts_search *search;
		int status = 0;

		board = goal;
		scramble(&board, 200 * (i + 1), &seed);
		started = now();
		search = ts_search_create(&board, &goal, heuristic, tables);
		ts_search_resume(search);
		for (step = 0; step < STEPS_A_BOARD && !status; step++) {
			status = ts_search_step(search, &limits);
			stretch_end(step ? "a later step" : "the first step");
		}
		ts_search_destroy(search);
	}
}

static void measure_plain(const char *name, enum tileshift_heuristic heuristic)
{
	static const u8 sizes[][2] = { { 3, 3 },   { 4, 4 },  { 5, 5 },
				       { 8, 8 },   { 2, 16 }, { 16, 2 },
				       { 12, 12 }, { 16, 16 } };
	unsigned int run, i;

	for (run = 0; run < RUNS; run++) {
		stretches = 0;
		for (i = 0; i < ARRAY_SIZE(sizes); i++)
			search_boards(sizes[i][0], sizes[i][1], heuristic,
				      NULL);
	}
	report("search", name);
}

static void measure_tuned(enum ts_tier tier, const struct ts_tables *tables)
{
	const struct ts_recipe *recipe;
	unsigned int run;

	for (run = 0; run < RUNS; run++) {
		stretches = 0;
		for (recipe = ts_recipes; recipe->width; recipe++)
			if (recipe->tier == tier)
				search_boards(recipe->height, recipe->width,
					      TILESHIFT_HEURISTIC_TABLES,
					      tables);
	}
	report("search", ts_tier_names[tier]);
}

int main(int argc, char **argv)
{
	enum ts_tier tier;

	measure_plain("manhattan", TILESHIFT_HEURISTIC_MANHATTAN);
	measure_plain("linear-conflict", TILESHIFT_HEURISTIC_LINEAR_CONFLICT);
	for (tier = TS_TIER_SMALL; tier < TS_TIERS; tier++) {
		struct ts_tables *tables = measure_build(tier);

		measure_tuned(tier, tables);
		ts_tables_destroy(tables);
		if (argc > 1 && !strcmp(argv[1], ts_tier_names[tier]))
			break;
	}
	return 0;
}
