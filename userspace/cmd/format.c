// SPDX-License-Identifier: GPL-2.0-only
/* tileshift format: write boards in another form. */

#include "command.h"
#include "print/jsonl.h"
#include "print/writer.h"
#include "system/interrupt.h"

static struct writer writer;

static bool take_option(int letter, const char *value)
{
	int form = option_choice("--to", value, form_names, FORMS);

	(void)letter;
	if (form < 0)
		return false;
	writer.form = form;
	return true;
}

static int print_json(const struct input_item *item)
{
	struct json_object *object = jsonl_new();

	if (item->error[0]) {
		jsonl_string(object, "status", "invalid");
		jsonl_error(object, item->error);
	} else {
		jsonl_board(object, "board", &item->board);
		jsonl_size(object, &item->board);
		if (item->has_goal)
			jsonl_board(object, "goal", &item->goal.board);
	}
	jsonl_print(object);
	return item->error[0] ? EXIT_BAD_INPUT : EXIT_OK;
}

/*
 * Warn, once, that the input's goal is lost, since whoever reads the output will
 * assume the default.  Only JSON holds a goal, and only one that could be read.
 */
static void warn_of_goal(struct input_item *item, bool json)
{
	static bool warned;

	if (warned || item->error[0])
		return;
	if (item->goal_hinted) {
		input_refuse(
			item,
			"the words near it seem to give a goal, which is left out; write it as a board after 'Goal:'");
		complain("%s", item->error);
		warned = true;
	} else if (!json && item->has_goal && item->goal.kind != GOAL_LAST) {
		complain(
			"the input gives a goal, which is left out; --json keeps it");
		warned = true;
	}
}

static int print_form(struct input_item *item)
{
	const struct ts_board *board = &item->board;
	const char *reason = item->error[0] ? NULL : writer_put(&writer, board);
	char cause[80];

	if (reason) {
		snprintf(cause, sizeof(cause), "%ux%u left out: %s %s",
			 board->width, board->height, form_names[writer.form],
			 reason);
		input_refuse(item, cause);
	}
	if (!item->error[0])
		return EXIT_OK;
	complain("%s", item->error);
	return EXIT_BAD_INPUT;
}

static int run(const struct options *options, int argc, char **argv)
{
	struct input_hints hints = options->hints;
	struct input_item item;
	int status = EXIT_OK;
	struct input *input;

	if (options->json && writer.form != FORM_LINE) {
		complain("--json gives the line form, and does not go with --to %s",
			 form_names[writer.form]);
		return EXIT_BAD_INPUT;
	}

	writer.out = stdout;
	hints.goals = GOALS_OPTIONAL;
	input = must(input_open(argc, argv, &hints));
	while (!output_failed() && input_next(input, &item)) {
		interrupt_hold();
		status = exit_worst(status, options->json ? print_json(&item) :
							    print_form(&item));
		warn_of_goal(&item, options->json);
		interrupt_release();
	}
	input_close(input);
	return status;
}

static const struct option own_options[] = {
	{ "to", required_argument, NULL, 't' },
	{},
};

const struct command format_command = {
	.name = "format",
	.summary = "Write boards in another form",
	.operands = "[FILE... | BOARD]",
	.about =
		"Read boards as people write them (grids, CSV, JSON, boxes, digits and more) and\n"
		"write them in one form.  Every form but svg can be read back.\n",
	.help = "  --to FORM             line (the device's; the default), grid, box, princeton,\n"
		"                        csv, json, hex or svg\n",
	.example = "  tileshift format --to box 123405786\n"
		   "  tileshift format board.csv >/dev/tileshift\n",
	.common = TAKES_SIZE | TAKES_HINTS | TAKES_JSON,
	.options = own_options,
	.option = take_option,
	.run = run,
};
