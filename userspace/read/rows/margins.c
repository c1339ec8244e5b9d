// SPDX-License-Identifier: GPL-2.0-only
/* Reads what stands beside a line's cells: a number, a label or a note. */

#include "margins.h"
#include "read/words/hints.h"

/*
 * A label in a field of its own must not shift the cells, which line up with the rows below.  So
 * the cells of ",Goal,1,2" are ",,1,2", with a margin of two fields.  Returns where they start.
 */
static size_t keep_fields(struct queue *queue, char *line, size_t label)
{
	struct span front = span_at(line,
				    line + strspn(line, SPACES DELIMITERS));
	bool in_quotes = span_count(span_at(line, line + label), "\"") % 2;
	char *end = line + label + (in_quotes && line[label] == '"');
	char delimiter[] = { *end, '\0' };
	size_t empty = span_count(front, delimiter);

	if (!is_among(*end, DELIMITERS) || is_among(end[-1], " =") ||
	    !strpbrk(end, DIGITS))
		return label;

	/* In "Start:,1,2,3,4,5,6,7,8" the colon ends the label, and the one empty field is the gap. */
	if (!empty && end[-1] == ':' &&
	    span_count(span_of(end), delimiter) <= token_count(span_of(end)))
		return label;
	queue->next.margin = empty + 1;
	memset(end - empty, *end, empty);
	return end - empty - line;
}

/* Note what the label of @line says about its board, and return where its cells start. */
size_t margins_take_label(struct queue *queue, char *line)
{
	const struct row *above = queue_last(queue);
	bool in_columns = queue->next.heading.in_columns;
	size_t label = titles_label_length(line);

	/* A list number such as "5)" says nothing, but "78." may be a packed row. */
	if (strspn(line, DIGITS " \t.:)") < label ||
	    (label && above->packed &&
	     above->count == strspn(line, DIGITS ".")))
		heading_read(&queue->next.heading, span_at(line, line + label));

	/* Before cells, "column-major:" speaks of those alone. */
	queue->next.heading.reordered |= queue->next.heading.in_columns;
	queue->next.heading.in_columns = in_columns;
	queue->next.heading.has_text |= label > 0;
	queue->next.labelled = strcspn(line, DIGITS) < label;
	queue->next.heading.has_name = label && !queue->next.labelled &&
				       line[label];
	queue->next.unnumbered = label && is_digit(*line);
	return label ? keep_fields(queue, line, label) : 0;
}

/*
 * In a spreadsheet, a name such as "Puzzle 1" may stand beside the first row of a grid.  If the
 * line below leaves that field empty, note the name, blank it and return true.
 */
bool margins_take_name(struct lines *lines, char *line)
{
	size_t margin = strspn(line, DELIMITERS), offset = 0;
	struct span name = span_until(line + margin, DELIMITERS);
	struct token first;
	unsigned int cells, colons;
	bool is_name;
	char *below;

	if (!*name.end || strpbrk(line, "=" OPENERS) ||
	    !is_letter(*name.start) || name.end - name.start < 2 ||
	    span_count(name, DIGITS) > 3 || !field_first_token(name, &first) ||
	    token_is_cell(&first) || token_unpack(&first))
		return false;

	/* Most labels are read later, but the two words of "Start state:" can make the line a title. */
	colons = name.end[-1] == ':' && token_count(name) > 1 &&
		 !span_count(name, DIGITS);
	if (span_count(span_of(line), ":") > colons)
		return false;
	cells = token_count(span_of(name.end));
	if (cells < 2 || cells >= FLAT_CELLS ||
	    words_topic(name) >= TOPIC_SIZE ||
	    titles_line_kind(span_of(name.end)) != LINE_CELLS)
		return false;
	below = text_peek(&lines->text, &offset);
	is_name = below && strspn(below, DELIMITERS) > margin &&
		  below[margin] == *name.end && strpbrk(below, DIGITS) &&
		  token_count(span_of(below)) <= cells + 1;
	free(below);
	if (is_name) {
		heading_read(&lines->queue.next.heading, name);
		memset(line + margin, ' ', name.end - name.start);
	}
	return is_name;
}

/* Can "1." be a packed row above the next lines of @text?  They must be pairs with no other gap. */
static bool is_above_pairs(struct text *text)
{
	size_t at, length;

	/* Three such lines are enough to tell.  The sender may stop after one, for its answer. */
	for (at = 0; at < 3 * strlen("12\n"); at += length) {
		if (at && text_pauses(text, at, PAUSE_MS))
			break;
		length = text_line(text, at);
		if (length < 3 ||
		    (length > 3 && !starts_with(text->next + at + 2, " #")))
			break;
		if (strcspn(text->next + at, "0_x") < 2)
			return false;
	}
	return at;
}

/* "5." follows "4.", and also "3.", since an unclosed bracket may have hidden the "4.". */
static bool follows_in_list(unsigned long last, unsigned long number)
{
	return number == last + 1 || (last && number == last + 2);
}

/* Is @line the next of "1.", "2." and so on, and not a packed row with its gap? */
bool margins_take_number(struct lines *lines, const char *line)
{
	const struct row *above = queue_last(&lines->queue);
	unsigned long number;
	char *end;

	if (!strchr(line, '.'))
		return false;
	line += strspn(line, ",;\t");
	number = strtoul(line, &end, 10);
	if (end == line || *end != '.' || end[1 + strspn(end + 1, " ,;\t")] ||
	    (number > 1 && !follows_in_list(lines->list_number, number)))
		return false;
	if (number <= 1 && ((above->packed && above->count == 2) ||
			    is_above_pairs(&lines->text)))
		return false;
	lines->list_number = number;
	return true;
}

/*
 * A note after @cells has a @claim that they are the goal.  Beside a grid's lower row that is too
 * late, so the board only gets a warning, and false is returned.
 */
bool margins_note_goal(struct queue *queue, struct span cells,
		       enum goal_claim claim)
{
	struct heading *heading = &queue->next.heading;

	heading->unpaired = queue_is_inside_grid(queue, cells);
	if (heading->unpaired)
		return false;
	heading->claim = max(heading->claim, claim);
	heading->goal |= claim == GOAL_SURE;
	heading->has_words = true;
	return true;
}

/* Take "(initial state)" or "(goal state)" off the end of @line, so that it is no title for the next row. */
static void take_role(struct queue *queue, char *line)
{
	char *open = strrchr(line, '(');

	if (!open || last_character(line) != ')' || strpbrk(open, DIGITS) ||
	    titles_line_kind(span_at(line, open)) != LINE_CELLS)
		return;
	if (roles_label_start(span_of(open)))
		queue->next.heading.start = true;
	else if (words_topic(span_of(open)) != TOPIC_GOAL)
		return;

	/* In "Puzzle: 123456780 (goal state)" the label wins. */
	if (!queue->next.heading.start)
		margins_note_goal(queue, span_at(line, open), GOAL_POSSIBLE);
	*open = '\0';
}

/*
 * Note if the @note after @cells calls them a start or a goal.  Returns false only for a goal's
 * note beside a lower row of a grid, which must not pass for a part of that row.
 */
static bool take_role_word(struct queue *queue, struct span cells,
			   struct span note)
{
	enum topic topic = words_topic(note);

	if (topic == TOPIC_GOAL)
		return margins_note_goal(queue, cells, GOAL_SURE);
	if (topic == TOPIC_END && token_count(note) == 2 &&
	    words_count(note, " final end desired "))
		return margins_note_goal(queue, cells, GOAL_POSSIBLE);
	queue->next.heading.start |= topic == TOPIC_BOARD &&
				     words_count(note, STARTS);
	return true;
}

/* Note if @line says "column-major", and what the words after its cells say of a goal. */
void margins_take_note(struct queue *queue, char *line)
{
	struct heading *heading = &queue->next.heading;
	struct span note;
	char *start, *end;

	take_role(queue, line);
	end = strchr(line, '\0');
	heading->reordered |= parts_note_columns(span_at(line, end));

	/* A spreadsheet may put quotes and empty fields after the note. */
	while (end > line && is_among(end[-1], "\"" DELIMITERS))
		end--;
	for (start = end; start > line &&
			  (is_letter(start[-1]) || is_among(start[-1], " :"));)
		start--;

	/* The last cell may be a letter. */
	start += strspn(start, " ");
	start += start < end && start[1] == ' ';
	if (start == line || start >= end)
		return;
	note = span_at(start, end);
	heading->notes_goal |= hints_in_note(note);
	if (!span_count(note, ":") &&
	    !take_role_word(queue, span_at(line, start), note))
		memset(start, ' ', end - start);
	if (words_count(note, GOALS))
		heading->hints_goal |= hints_describe_goal(note);
}

/* Go past the number in "1. 413705826;", which no separator makes a column. */
char *margins_skip_number(char *line)
{
	struct span rest = span_of(line);
	struct token number = {}, cells;
	struct tiles tiles;

	/* In "0;1,2,3,0" only the commas part cells. */
	if (is_digit(*line) && is_among(line[1], ";\t") &&
	    strlen(line) == strlen("0;1,2,3,0") && span_count(rest, ",") == 3 &&
	    span_is_board_with_gap(span_of(line + 2)))
		return line + 2;
	if (!token_next(&rest, &number) || number.kind != TOKEN_NUMBER ||
	    span_count(span_at(line, number.text), OPENERS) ||
	    number.length > 3 || rest.end - rest.start <= FLAT_CELLS ||
	    !is_among(*rest.start, " " DELIMITERS) ||
	    field_first_token(rest, &cells) != 1 ||
	    !span_is_board(rest, &tiles) || tiles.count <= FLAT_CELLS)
		return line;
	return line + (rest.start - line);
}
