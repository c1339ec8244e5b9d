// SPDX-License-Identifier: GPL-2.0-only
/* What solve prints: the report, and what it adds to it. */

#include "draw.h"
#include "output.h"
#include "solution.h"

void solution_text(const struct answer *answer, const struct request *request,
		   enum notation notation)
{
	report_separate();
	report_text(answer, request, notation);
	if (answer->status == TILESHIFT_STATUS_SOLVED &&
	    request->question == ASK_FAST)
		printf("optimal: %s; none has fewer than %u slide%s\n",
		       answer->length > answer->lower_bound ?
			       "not proven shortest" :
			       "as it happens, yes",
		       answer->lower_bound, plural(answer->lower_bound));
}

void solution_json(const struct answer *answer, const struct request *request)
{
	bool solved = answer->status == TILESHIFT_STATUS_SOLVED;
	bool fast = request->question == ASK_FAST;
	struct json_object *object = report_json(answer);

	if (solved && fast)
		jsonl_number(object, "lower_bound", answer->lower_bound);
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
