// SPDX-License-Identifier: GPL-2.0-only
/* What solve prints: the report, and what it adds to it. */

#include "advice.h"
#include "draw.h"
#include "output.h"
#include "solution.h"

static void print_fast(const struct answer *answer,
		       const struct request *request)
{
	printf("optimal: %s; none has fewer than %u slide%s\n",
	       answer->length > answer->lower_bound ? "not proven shortest" :
						      "as it happens, yes",
	       answer->lower_bound, plural(answer->lower_bound));
	if (answer->effort < request->effort)
		printf("hint: this is the best so far; %s during effort %u\n",
		       answer->interrupted ? "it was stopped" :
					     "memory ran short",
		       answer->effort + 1);
}

static const u8 *listed_slides(const struct answer *answer, size_t number)
{
	return answer->all.slides + number * answer->length;
}

static void print_all(const struct answer *answer, enum notation notation)
{
	const struct solutions *all = &answer->all;
	unsigned int i;

	printf("count: %s%llu\n", all->stopped_by ? "at least " : "",
	       all->count);
	for (i = 0; i < all->listed; i++) {
		printf("solution: ");
		notation_print(stdout, notation, &answer->board,
			       listed_slides(answer, i), answer->length);
		putchar('\n');
	}
	if (all->listed && all->listed < all->count)
		printf("hint: only %u listed; --all=N lists N\n", all->listed);
}

void solution_text(const struct answer *answer, const struct request *request,
		   enum notation notation)
{
	report_separate();
	report_text(answer, request, notation);
	if (answer->status != TILESHIFT_STATUS_SOLVED)
		return;
	if (request->question == ASK_FAST)
		print_fast(answer, request);
	if (request->question == ASK_ALL)
		print_all(answer, notation);
	if (answer->all.stopped_by)
		advice_higher_limit(answer, answer->all.stopped_by);
}

static void add_all(struct json_object *object, const struct answer *answer)
{
	struct json_object *lists;
	unsigned int i;

	jsonl_number(object, "count", answer->all.count);
	jsonl_bool(object, "complete", !answer->all.stopped_by);
	lists = jsonl_list(object, "solutions");
	for (i = 0; i < answer->all.listed; i++) {
		struct json_object *list = json_object_new_array();

		jsonl_append(lists, list);
		jsonl_slides(list, &answer->board, listed_slides(answer, i),
			     answer->length);
	}
}

void solution_json(const struct answer *answer, const struct request *request)
{
	bool solved = answer->status == TILESHIFT_STATUS_SOLVED;
	bool fast = request->question == ASK_FAST;
	struct json_object *object = report_json(answer);

	if (solved && fast) {
		jsonl_number(object, "lower_bound", answer->lower_bound);
		jsonl_number(object, "effort", answer->effort);
	}
	if (solved && request->question == ASK_ALL)
		add_all(object, answer);
	if (answer->status != ANSWER_INVALID) {
		jsonl_bool(object, "optimal", solved && !fast);
		jsonl_number(object, "elapsed_ns", answer->elapsed_ns);
	}
	jsonl_print(object);
}

/* Make slide number @step on @board, and draw it.  Step 0 is the start. */
void solution_step(const struct answer *answer, unsigned int step,
		   struct ts_board *board)
{
	unsigned int tile = step ? answer->slides[step - 1] : TILESHIFT_GAP;

	if (step)
		printf("\nSlide %u of %u: %u %s\n", step, answer->length, tile,
		       notation_way_name(ts_board_slide(board, tile)));
	else
		puts("\nStart");
	draw_board(stdout, board, tile);
}
