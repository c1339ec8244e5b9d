// SPDX-License-Identifier: GPL-2.0-only
/* Step 4, for a line of a program: what its calls do to the list of cells. */

#include "code.h"
#include "titles.h"

/* Is @c, which follows a list, MATLAB's ' or NumPy's .T?  Both transpose it. */
static bool is_transposed(const char *line, const char *c)
{
	if (*c == '\'')
		return strchr(line, '\'') == c && strchr("; ", c[1]);
	return !strncmp(c, ".T", 2) && !is_letter(c[2]);
}

/* Does @line put its cells in another order than they are written in? */
static bool reorders(const char *line)
{
	static const char *const calls[] = {
		"transpose(", "reversed(",   ".reverse(", "[::-1]",
		"flip(",      "fliplr(",     "flipud(",	  "rot90(",
		"order='F'",  "order=\"F\"",
	};
	const char *c = strstr(line, "reshape([");
	size_t i;

	/* MATLAB and R fill a matrix a column at a time. */
	if (c && (c == line || c[-1] != '.'))
		return true;
	if (strstr(line, "matrix(c(") && strchr(line, ')'))
		return !strcasestr(line, "byrow");
	for (i = 0; i < ARRAY_SIZE(calls); i++)
		if (strstr(line, calls[i]))
			return true;
	for (c = line; (c = strpbrk(c, "])")); c++)
		if (is_transposed(line, c + 1))
			return true;
	return false;
}

/*
 * Take the rows and columns out of NumPy's "[...].reshape(2, 8)" or
 * "np.reshape([...], (2, 8))", whose name starts at @call.
 */
static void take_reshape(struct heading *heading, char *line, char *call)
{
	bool is_method = !words_count(span_at(max(line, call - 5), call),
				      " np numpy ") ||
			 !is_letter(call[-1]);
	char *shape = is_method ? call + strlen(".reshape") :
				  strrchr(call, ']');
	int rows, columns, length = 0;
	struct span taken;

	if (!shape ||
	    sscanf(shape, "%*[]([), ]%3d,%3d%n", &rows, &columns, &length) < 2)
		return;
	heading->size = (struct size){ max(columns, 0), max(rows, 0),
				       SIZE_EXACT };
	if (!is_method)
		call = strchrnul(shape, ',');

	/* What comes after its brackets may be the next board. */
	taken = span_at(call, shape + length);
	while (*taken.end &&
	       span_count(taken, OPENERS) > span_count(taken, CLOSERS) &&
	       taken.end < shape + length + 32)
		taken.end++;
	if (taken.end > call)
		memset(call, ' ', taken.end - call);
}

/* Note in @heading what the calls in @line say about its board. */
void code_take_calls(struct heading *heading, char *line)
{
	char *call;

	if (!strpbrk(line, CLOSERS))
		return;
	heading->reordered |= strpbrk(line, "('.:") && reorders(line) &&
			      titles_line_kind(span_of(line)) == LINE_CELLS;
	for (call = line; (call = strstr(call, ".reshape(")); call++)
		take_reshape(heading, line, call);
}
