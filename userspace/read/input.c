// SPDX-License-Identifier: GPL-2.0-only
/* The boards that a command line names: in files, or in its own arguments. */

#include <ctype.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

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
 * @fd: that file
 * @silent: it has given no item yet
 * @names: each argument as it is safe to print
 */
struct input {
	char *const *args;
	int count;
	int next;
	struct input_hints hints;
	struct reader *reader;
	int fd;
	bool silent;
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

/* Read exactly one board.  Returns false if @text has no cells at all. */
static bool read_string(const char *text, const struct input_hints *hints,
			struct input_item *item)
{
	struct reader *reader = reader_from_string(text, strlen(text), hints);
	struct finding finding, second;
	bool found = reader_next(reader, &finding);

	if (found && !finding.cause[0] && reader_next(reader, &second)) {
		finding = second;
		if (!second.cause[0])
			finding_say(&finding,
				    "a second board, where one is wanted");
	}
	reader_destroy(reader);
	if (!strchr(text, '\n'))
		finding.line = 0;
	if (found)
		take_finding(item, &finding);
	return found;
}

static char *join(char *const args[], int count)
{
	size_t size = 0;
	char *text, *end;
	int i;

	for (i = 0; i < count; i++)
		size += strlen(args[i]) + 1;
	text = must(malloc(size));
	for (i = 0, end = text; i < count; i++)
		end = stpcpy(i ? stpcpy(end, " ") : end, args[i]);
	return text;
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

static void read_arguments(struct input *input, struct input_item *item)
{
	char *text = join(input->args, input->count);

	input->next = input->count;
	if (!text[strspn(text, " \t\n")])
		input_refuse(item, "no board: the argument is empty");
	else if (!read_string(text, &input->hints, item) ||
		 (item->error[0] && may_be_file_name(input->args[0])))
		snprintf(item->error, sizeof(item->error),
			 "%s: no such file, and not a board", input->names[0]);
	free(text);
}

/* A file that is there but out of reach is still a file. */
static bool is_file(const char *arg)
{
	struct stat status;

	return !strcmp(arg, STANDARD_INPUT) || !lstat(arg, &status) ||
	       (errno == EACCES && !is_among(*arg, DIGITS));
}

static void close_file(struct input *input)
{
	if (input->reader)
		reader_destroy(input->reader);
	input->reader = NULL;
	if (strcmp(input->args[input->next - 1], STANDARD_INPUT))
		close(input->fd);
}

/* Returns 0 or a negative errno. */
static int open_file(struct input *input)
{
	const char *path = input->args[input->next++];
	struct stat status;

	input->fd = strcmp(path, STANDARD_INPUT) ?
			    open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY) :
			    STDIN_FILENO;
	if (input->fd < 0 || fstat(input->fd, &status))
		return -errno;
	if (S_ISDIR(status.st_mode)) {
		close_file(input);
		return -EISDIR;
	}
	input->reader = reader_from_file(input->fd, &input->hints);
	if (isatty(input->fd))
		complain(
			"type boards, such as 1 2 3/4 0 6/7 5 8; an empty line ends a grid, Ctrl-D ends all");
	input->silent = true;
	return 0;
}

/* Take an item from the open file, or else from the next one. */
static bool read_file(struct input *input, struct input_item *item)
{
	int err = input->reader ? 0 : open_file(input);
	struct finding finding;

	item->file = input->names[input->next - 1];
	if (err) {
		input_refuse(item, strerror(-err));
		return true;
	}
	if (reader_next(input->reader, &finding)) {
		input->silent = false;
		take_finding(item, &finding);
		return true;
	}
	close_file(input);
	if (input->silent)
		input_refuse(item, "no board");
	return input->silent;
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
		close_file(input);
	free(input);
}
