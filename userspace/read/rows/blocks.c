// SPDX-License-Identifier: GPL-2.0-only
/* Finds the records of YAML and TOML, so that what one says stays in it. */

#include <ctype.h>

#include "lines.h"
#include "read/words/hints.h"

/* Does @line end with @mark, spaces aside? */
static bool ends_with(const char *line, char mark)
{
	const char *c = strrchr(line, mark);

	return c && !c[1 + strspn(c + 1, " ")];
}

/* In TOML, a line such as "[[puzzle]]" starts a record, if assignments follow. */
static void note_section(struct lines *lines, const char *line)
{
	if (*line == '[' && is_letter(line[strspn(line, "[")]) &&
	    ends_with(line, ']') && !strchr(line, ',')) {
		lines->queue.next.record = 0;
		lines->blocks.opens_section = true;
	} else if (lines->blocks.opens_section && *line) {
		lines->queue.next.record = strchr(line, '=') ?
						   ++lines->records :
						   0;
		lines->blocks.opens_section = false;
	}
}

/*
 * In YAML, "- " starts a record, and so does a key alone, such as "first:".  The record
 * has the keys that are indented alike.
 */
void blocks_note_line(struct lines *lines, const char *line)
{
	unsigned long *record = &lines->queue.next.record;
	size_t indent = strspn(line, " -");
	const char *key = line + indent;
	bool is_key = islower((u8)*key) && key[strcspn(key, ": ")] == ':';
	bool is_item = memchr(line, '-', indent);
	bool nested = *record || lines->blocks.opens_block || is_item;

	note_section(lines, line);
	lines->blocks.opens_block = ends_with(line, ':');
	if (!is_key && (indent >= lines->blocks.indent ||
			!(is_letter(*key) || lines->blocks.opens_block)))
		return;
	if (indent != lines->blocks.indent || is_item)
		*record = is_key && nested && indent > 1 ? ++lines->records : 0;
	lines->blocks.indent = indent;
}

/* Note a @title such as "mode: snail", or "- name: goal" after a record "- name: start". */
void blocks_note_setting(struct lines *lines, const char *title)
{
	struct span key = { title, title + strcspn(title, ":=") };
	struct span value = span_of(key.end + !!*key.end);
	struct heading *heading = &lines->queue.next.heading;

	if (token_count(value) != 1)
		return;
	heading->hints_goal |= hints_in_setting(key, value);
	if (title[strspn(title, " ")] != '-' || words_topic(key) != TOPIC_NAME)
		return;
	heading->goal |= lines->blocks.after_start &&
			 words_topic(value) == TOPIC_GOAL;
	lines->blocks.after_start = words_count(value, STARTS);
}
