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

/* End the record in hand, and @start the next or none.  Without a board, it held settings for all. */
static void end_record(struct lines *lines, bool start)
{
	struct row *next = &lines->queue.next;

	if (next->heading.own_size &&
	    lines->queue.last_start >= lines->blocks.first_line) {
		next->heading.size = (struct size){};
		next->heading.unnamed = 0;
	}

	/* Cells with an unknown name may be a board or a setting, so later boards may differ. */
	next->heading.loose |= next->heading.own_size &&
			       lines->queue.last_line >=
				       lines->blocks.first_line;
	next->heading.own_size = false;
	next->record = start ? ++lines->records : 0;
	lines->blocks.first_line = lines->number;
}

/* In TOML, a line such as "[[puzzle]]" starts a record, if assignments follow. */
static void note_section(struct lines *lines, const char *line)
{
	if (*line == '[' && is_letter(line[strspn(line, "[")]) &&
	    ends_with(line, ']') && !strchr(line, ',')) {
		end_record(lines, false);
		lines->blocks.opens_section = true;
	} else if (lines->blocks.opens_section && *line) {
		end_record(lines, strchr(line, '='));
		lines->blocks.opens_section = false;
	}
}

/*
 * In YAML, "- " starts a record, and so does a key alone, such as "first:".  The record
 * has the keys that are indented alike.
 */
void blocks_note_line(struct lines *lines, const char *line)
{
	size_t indent = strspn(line, " -");
	const char *key = line + indent;
	bool is_key = islower((u8)*key) && key[strcspn(key, ": ")] == ':';
	bool is_item = memchr(line, '-', indent);
	bool nested = lines->queue.next.record || lines->blocks.opens_block ||
		      is_item;

	note_section(lines, line);
	lines->blocks.opens_block = ends_with(line, ':');
	if (!is_key && (indent >= lines->blocks.indent ||
			!(is_letter(*key) || lines->blocks.opens_block)))
		return;
	if (indent != lines->blocks.indent || is_item)
		end_record(lines, is_key && nested && indent > 1);
	lines->blocks.indent = indent;
}

/* Once a record has stated both sides, they are also for its rows above that have no size. */
static void share_size(struct queue *queue)
{
	struct row *next = &queue->next;
	struct size size = next->heading.size;
	bool late = false;
	unsigned int back;

	next->heading.own_size = true;
	for (back = 1; back < ROWS_QUEUED && size_is_valid(size); back++) {
		struct row *row = queue_row(queue, queue->count - back);

		if (row->record != next->record ||
		    (row->heading.own_size && size_is_valid(row->heading.size)))
			break;
		heading_own_size(&row->heading, &next->heading);

		/* A flat board that has left the queue was read as a square. */
		late |= back > queue->count && size.width != size.height &&
			row->count == size_cells(size);
	}
	if (late)
		queue_add_fault(
			queue,
			"this size comes too late for its board; put it first");
}

/*
 * A key such as "order: column-major" is also for the rows above it in its record.  Outside
 * records, it is for those that it touches, unless they are said to be rows.
 */
static void share_order(struct queue *queue)
{
	struct row *next = &queue->next;
	unsigned int back;

	for (back = 1; back <= queue->count; back++) {
		struct row *row = queue_row(queue, queue->count - back);

		if (row->record != next->record ||
		    (!row->record &&
		     (row->kind == ROW_BLANK || row->heading.names_rows)))
			break;
		row->heading.reordered = true;

		/* It has found its board, so it says nothing of later records. */
		if (row->record && row->count)
			next->heading.in_columns = false;
	}
}

/* Note a @title such as "rows: 2", "mode: snail", or "- name: goal" after a record "- name: start". */
void blocks_note_setting(struct lines *lines, const char *title)
{
	struct span key = span_until(title, ":=");
	struct span value = span_of(key.end + !!*key.end);
	struct heading *heading = &lines->queue.next.heading;

	if (lines->queue.next.record && words_topic(key) >= TOPIC_SIZE)
		share_size(&lines->queue);
	if (heading->in_columns && islower((u8)title[strspn(title, " ")]) &&
	    parts_are_columns(span_of(title)))
		share_order(&lines->queue);
	if (token_count(value) != 1)
		return;
	heading->hints_goal |= hints_in_setting(key, value);
	if (title[strspn(title, " ")] != '-' || words_topic(key) != TOPIC_NAME)
		return;
	heading->goal |= lines->blocks.after_start &&
			 words_topic(value) == TOPIC_GOAL;
	lines->blocks.after_start = words_count(value, STARTS);
}
