// SPDX-License-Identifier: GPL-2.0-only
/* The boards that a command line names: in files, or in its own arguments. */

#include <ctype.h>
#include <sys/stat.h>

#include "input.h"
#include "output.h"
#include "read/text/token.h"
#include "reader.h"

#define STANDARD_INPUT "-"

/* The arguments, and the file among them that is being read. */
struct input {
	char *const *args;
	int count;
	int next; /* the first that has not been opened */
	struct input_hints hints;
	const char *doubt; /* the last that was printed for the open file */
	struct reader *reader; /* the open file's, or NULL */
	char names[][INPUT_NAME_SIZE]; /* each as it is safe to print */
};

void input_name(char name[INPUT_NAME_SIZE], const char *arg)
{
	size_t length = strlen(arg);

	if (length > INPUT_NAME_LENGTH)
		strcpy(stpcpy(name, "..."), arg + length - INPUT_NAME_LENGTH);
	else
		strcpy(name, arg);
	safe_text(name);
}

struct input *input_open(int count, char *const args[],
			 const struct input_hints *hints)
{
	static char *const no_args[] = { STANDARD_INPUT };
	struct input *input;

	if (!count) {
		args = no_args;
		count = 1;
	}
	input = calloc(1, sizeof(*input) + count * sizeof(*input->names));
	if (!input)
		return NULL;
	input->args = args;
	input->count = count;
	input->hints = *hints;
	while (count--)
		input_name(input->names[count],
			   strcmp(args[count], STANDARD_INPUT) ?
				   args[count] :
				   "standard input");
	return input;
}

void input_refuse(struct input_item *item, const char *cause)
{
	char line[sizeof("line 18446744073709551615: ")] = "";
	char error[INPUT_ERROR_SIZE];

	if (item->line)
		snprintf(line, sizeof(line), "line %lu: ", item->line);
	snprintf(error, sizeof(error), "%s%s%s%.256s", item->file ?: "",
		 item->file ? ": " : "", line, cause);
	strcpy(item->error, error);
}

char *input_join(int count, char *const args[], const char *separator)
{
	size_t size;
	char *text;
	FILE *stream = must(open_memstream(&text, &size));
	int i;

	for (i = 0; i < count; i++)
		fprintf(stream, "%s%s", i ? separator : "", args[i]);
	fclose(stream);
	return must(text);
}

/* Is it one word that starts like a path, or has a letter that no cell has? */
static bool may_be_file_name(const char *arg)
{
	const char *c = arg;

	if (strpbrk(arg, "\n " DELIMITERS OPENERS))
		return false;
	if (arg[strspn(arg, ".")] == '/' || is_among(*arg, "abcdefABCDEF"))
		return true;
	while (*c && (!isalpha((u8)*c) || is_among(*c, "abcdefxABCDEFX")))
		c++;
	return *c;
}

/* The arguments are exactly one board. */
static void read_arguments(struct input *input, struct input_item *item)
{
	char *text = input_join(input->count, input->args, " ");
	struct reader *reader = reader_from_string(text, strlen(text),
						   &input->hints);
	bool found = reader_next(reader, item);
	struct input_item second = {};

	input->next = input->count;
	if (found && !item->error[0] && reader_next(reader, &second)) {
		*item = second;
		if (!second.error[0])
			strcpy(item->error, SECOND_BOARD);
	}
	if (!strchr(text, '\n'))
		item->line = 0;

	if (!text[strspn(text, " \t\n")])
		input_refuse(item, "no board: the argument is empty");
	else if (!found || (item->error[0] && may_be_file_name(input->args[0])))
		snprintf(item->error, sizeof(item->error),
			 "%s: no such file, and not a board", input->names[0]);
	else if (item->error[0])
		input_refuse(item, item->error);
	reader_destroy(reader);
	free(text);
}

/* A file that is there but out of reach is still a file. */
static bool is_file(const char *arg)
{
	struct stat status;

	return !strcmp(arg, STANDARD_INPUT) || !lstat(arg, &status) ||
	       (errno == EACCES && !is_among(*arg, DIGITS));
}

/* Take an item from the open file, or else from the next one. */
static bool read_file(struct input *input, struct input_item *item)
{
	const char *failure = NULL;
	bool first = !input->reader, found;

	if (first) {
		input->reader = reader_from_file(input->args[input->next++],
						 &input->hints);
		failure = reader_failure(input->reader);
		input->doubt = NULL;
	}
	found = !failure && reader_next(input->reader, item);
	item->file = input->names[input->next - 1];
	if (found && item->error[0])
		input_refuse(item, item->error);
	if (found)
		return true;
	reader_destroy(input->reader);
	input->reader = NULL;
	if (first)
		input_refuse(item, failure ?: "no board");
	return first;
}

static bool read_item(struct input *input, struct input_item *item)
{
	if (!input->next && !is_file(input->args[0])) {
		read_arguments(input, item);
		return true;
	}
	while (input->reader || input->next < input->count)
		if (read_file(input, item))
			return true;
	return false;
}

bool input_next(struct input *input, struct input_item *item)
{
	struct input_item doubted;

	memset(item, 0, sizeof(*item));
	if (!read_item(input, item))
		return false;

	/* In one file, the same doubt about each board is told once. */
	if (item->doubt && item->doubt != input->doubt && !item->error[0]) {
		input->doubt = item->doubt;
		doubted = *item;
		doubted.line = item->doubt_line ?: item->line;
		input_refuse(&doubted, item->doubt);
		complain("%s", doubted.error);
	}
	return true;
}

void input_close(struct input *input)
{
	if (input && input->reader)
		reader_destroy(input->reader);
	free(input);
}
