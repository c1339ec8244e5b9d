// SPDX-License-Identifier: GPL-2.0-only
/* The boards that a command line names: in files, or in its own arguments. */

#include <ctype.h>
#include <sys/stat.h>

#include "input.h"
#include "output.h"
#include "reader.h"

#define STANDARD_INPUT "-"

/**
 * struct input - the arguments, and the file among them that is being read
 * @args: the arguments
 * @count: how many they are
 * @next: the first that has not been opened
 * @hints: what the options say about the boards
 * @reader: the open file's reader, or NULL
 * @names: each argument as it is safe to print
 */
struct input {
	char *const *args;
	int count;
	int next;
	struct input_hints hints;
	struct reader *reader;
	char names[][INPUT_NAME_SIZE];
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

	if (item->line)
		snprintf(line, sizeof(line), "line %lu: ", item->line);
	snprintf(item->error, sizeof(item->error), "%s%s%s%s", item->file ?: "",
		 item->file ? ": " : "", line, cause);
}

static void take_finding(struct input_item *item, const struct finding *finding)
{
	item->line = finding->line;
	if (finding->cause[0])
		return input_refuse(item, finding->cause);
	item->board = finding->board;
	item->has_goal = finding->has_goal;
	if (item->has_goal)
		item->goal = finding->goal;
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
	struct finding finding, second;
	bool found = reader_next(reader, &finding);

	input->next = input->count;
	if (found && !finding.cause[0] && reader_next(reader, &second)) {
		finding = second;
		if (!second.cause[0])
			finding_say(&finding, SECOND_BOARD);
	}
	if (!strchr(text, '\n'))
		finding.line = 0;

	if (!text[strspn(text, " \t\n")])
		input_refuse(item, "no board: the argument is empty");
	else if (!found ||
		 (finding.cause[0] && may_be_file_name(input->args[0])))
		snprintf(item->error, sizeof(item->error),
			 "%s: no such file, and not a board", input->names[0]);
	else
		take_finding(item, &finding);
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
	bool first = !input->reader;
	struct finding finding;

	if (first) {
		input->reader = reader_from_file(input->args[input->next++],
						 &input->hints);
		failure = reader_failure(input->reader);
	}
	item->file = input->names[input->next - 1];
	if (!failure && reader_next(input->reader, &finding)) {
		take_finding(item, &finding);
		return true;
	}
	reader_destroy(input->reader);
	input->reader = NULL;
	if (first)
		input_refuse(item, failure ?: "no board");
	return first;
}

bool input_next(struct input *input, struct input_item *item)
{
	memset(item, 0, sizeof(*item));
	if (!input->next && !is_file(input->args[0])) {
		read_arguments(input, item);
		return true;
	}
	while (input->reader || input->next < input->count)
		if (read_file(input, item))
			return true;
	return false;
}

void input_close(struct input *input)
{
	if (input && input->reader)
		reader_destroy(input->reader);
	free(input);
}
