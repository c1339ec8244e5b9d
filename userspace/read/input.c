// SPDX-License-Identifier: GPL-2.0-only
/* The boards that a command line names: one a file, in the device's forms. */

#include <unistd.h>

#include "../../driver/puzzle/parser.h"
#include "input.h"

struct input {
	char *const *args;
	int count;
	int next;
	bool joined;
};

struct input *input_open(int count, char *const args[], unsigned int width,
			 unsigned int height)
{
	static char *const dash[] = { "-" };
	struct input *input = calloc(1, sizeof(*input));

	(void)width;
	(void)height;
	if (!input)
		return NULL;
	input->args = count ? args : dash;
	input->count = count ?: 1;
	input->joined = count && strcmp(args[0], "-") && access(args[0], F_OK);
	return input;
}

static bool end_item(struct ts_parser *parser, struct input_item *item)
{
	struct ts_reading reading;

	ts_parser_end(parser, &reading);
	item->board = reading.board;
	item->line = reading.fault.line;
	if (reading.board.width)
		return true;
	snprintf(item->error, sizeof(item->error), "%s%s%s", item->file ?: "",
		 item->file ? ": " : "",
		 reading.fault.code ? reading.fault.message : "no board");
	return false;
}

static void read_file(const char *path, struct input_item *item)
{
	FILE *file = strcmp(path, "-") ? fopen(path, "r") : stdin;
	struct ts_parser parser = {};
	char text[TILESHIFT_MAX_TEXT + 1];

	item->file = file == stdin ? "standard input" : path;
	if (!file) {
		snprintf(item->error, sizeof(item->error), "%s: %s", path,
			 strerror(errno));
		return;
	}
	fflush(stdout);
	ts_parser_feed(&parser, text, fread(text, 1, sizeof(text), file));
	end_item(&parser, item);
	if (file != stdin)
		fclose(file);
}

bool input_next(struct input *input, struct input_item *item)
{
	struct ts_parser parser = {};

	memset(item, 0, sizeof(*item));
	if (input->next == input->count)
		return false;
	if (!input->joined) {
		read_file(input->args[input->next++], item);
		return true;
	}
	while (input->next < input->count) {
		const char *arg = input->args[input->next++];

		ts_parser_feed(&parser, arg, strlen(arg));
		ts_parser_feed(&parser, " ", 1);
	}
	end_item(&parser, item);
	return true;
}

void input_close(struct input *input)
{
	free(input);
}

bool input_from_string(const char *text, unsigned int width,
		       unsigned int height, struct input_item *item)
{
	struct ts_parser parser = {};

	(void)width;
	(void)height;
	memset(item, 0, sizeof(*item));
	ts_parser_feed(&parser, text, strlen(text));
	return end_item(&parser, item);
}
