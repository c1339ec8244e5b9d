// SPDX-License-Identifier: GPL-2.0-only
/*
 * Each line is sorted by its kind, and its cells go into the queue.
 */

#include <ctype.h>

#include "code.h"
#include "comments.h"
#include "margins.h"
#include "read/text/spell.h"
#include "stack.h"
#include "types.h"

#define NOT_TEXT "a NUL byte, so this is not text"
#define TITLE_OR_BOARD \
	"this can be a title or a packed board; put # before the line or its words"
#define ROWS_LEFT_OUT \
	"the dots above stand for rows that are left out; save the whole table, as pandas' to_csv does"
#define NO_COLUMNS "--column N is not used for JSON; give the member's name"
#define IN_COMMENT \
	"this board is read, though it is in a comment; put # before its lines to switch it off"
#define STOPS "; the rest is not read"

static void name_column(struct lines *lines, const char *name)
{
	char *spelt = text_spell(&lines->text, name);

	/* All drawn shapes are spelt "_", so a name with one could match the wrong column. */
	if (span_count(span_of(spelt), "_") > span_count(span_of(name), "_")) {
		free(spelt);
		spelt = must(strdup(name));
	}
	lines->text.column = spelt;
	lines->table.name = spelt;
	lines->member = name;
}

/* Call once @lines->text is set up.  @lines starts as zeros. */
void lines_open(struct lines *lines, const char *column, const char *gap)
{
	struct text *text = &lines->text;

	lines->patience_ms = -1;
	lines->queue.packs_six = lines->table.cells == LEAST_FLAT;
	if (column && column[strspn(column, DIGITS)])
		name_column(lines, column);
	else if (column)
		lines->table.wanted =
			min(strtoul(column, NULL, 10) - 1, MAX_COLUMNS) + 1;
	if (!gap)
		return;
	text->gap = text_spell(text, gap);

	/* The multiplication sign is a gap already.  As an x, it would also match in "3x3". */
	if (!isascii(*gap) && is_among(*text->gap, GAP_MARKS) && !text->gap[1])
		*text->gap = '\0';
}

static void drop_entry(struct lines *lines)
{
	struct heading left = lines->queue.next.heading;
	struct entry *entry = lines->entries;

	lines->entries = entry->next;
	lines->entry_step = 0;
	if (*entry->goal)
		lines->queue.next.record = 0;
	lines->queue.next.entry = 0;
	lines->queue.next.heading = (struct heading){};

	/* What the entry said ends with it, but a YAML record around it keeps its size. */
	if (left.own_size && !size_is_stated(entry->heading.size))
		heading_own_size(&lines->queue.next.heading, &left);
	free(entry);
}

void lines_close(struct lines *lines)
{
	while (lines->entries)
		drop_entry(lines);
	text_close(&lines->text);
}

static void refuse(struct lines *lines, unsigned long line, const char *fault)
{
	lines->queue.next.line = line;
	queue_add_fault(&lines->queue, fault);
	lines->lists.depth = 0;
	lines->lists.used = 0;
}

static void give_up(struct lines *lines, const char *reason)
{
	char fault[TILESHIFT_MESSAGE_SIZE];

	snprintf(fault, sizeof(fault), "%s" STOPS, reason);
	refuse(lines, lines->number, fault);
	lines->ended = true;
}

static void refuse_open_list(struct lines *lines)
{
	if (lines->lists.depth)
		refuse(lines, lines->lists.line, NEVER_CLOSED);
}

/* Start on @text, which is cells, a size such as "4x3", or "4x3:" and cells. */
static void begin_cells(struct lines *lines, char *text)
{
	struct queue *queue = &lines->queue;
	const struct heading *above = &queue->next.heading;
	struct size size;
	const char *end = words_read_times(&size, text);
	struct tiles tiles;
	struct row *row;

	lines->rest = text;

	/* Before a board of that size, a space will do for the colon. */
	if (end && *end == ' ' && span_is_board(span_of(end), &tiles) &&
	    tiles.count == size_cells(size))
		text[end - text] = ':';
	if (end)
		end += strspn(end, SPACES DELIMITERS);
	if (!end || (*end && *end != ':'))
		return;

	/* A title's size that this line contradicts may be a board cut short. */
	if (*end && !above->loose && !above->goal && !queue->next.entry &&
	    !size_allows(above->size, size.width, size.height, false) &&
	    !size_allows(above->size, size.height, size.width, false))
		queue_add_fault(queue,
				"the size above is not this board's own");

	/* Alone, "4x3" may also be a packed row with the gap in the middle. */
	row = queue_add(queue, ROW_CELLS);
	row_parse(row, span_at(text, end));
	row->size = size;
	if (size_is_valid(size))
		queue->packs_six = size_cells(size) == LEAST_FLAT;
	row->inline_size = *end && end[1 + strspn(end + 1, " \t")];
	queue->next.unnumbered = row->inline_size;
	lines->rest += end - text + strspn(end, ":");
}

/* If @text is the name of a goal, add the row that says so. */
static bool take_goal_name(struct lines *lines, const char *text)
{
	enum goal_kind name = roles_goal_name(span_of(text));

	if (name == GOAL_BOARD)
		return false;
	lines->queue.next.heading.goal = true;
	queue_add(&lines->queue, ROW_CELLS)->goal_name = name;
	return true;
}

/* Each entry gives its goal's rows first, and then its board's. */
static void step_entry(struct lines *lines)
{
	struct entry *entry = lines->entries;
	struct queue *queue = &lines->queue;
	char *text = lines->entry_step ? entry->board : entry->goal, *c;
	char row_end;

	refuse_open_list(lines);
	queue->next.line = lines->number;
	queue->next.margin = 0;
	if (lines->entry_step && !lines->queue.has_cells)
		refuse(lines, lines->number,
		       lines->entry_step == 1 ? "it has no cells" :
						entry->fault);
	queue_add_mark(queue, ROW_BREAK);
	if (lines->entry_step++ == 2)
		return drop_entry(lines);

	lines->queue.has_cells = false;
	if (text == entry->goal) {
		queue->next.entry = ++lines->records;
		if (*text)
			queue->next.record = queue->next.entry;
		queue->next.heading.goal |= !!*text;
		queue->next.heading.own = *text;
		lines->queue.has_cells = !*text || take_goal_name(lines, text);
	}
	if (lines->queue.has_cells)
		return;
	heading_add(&queue->next.heading, &entry->heading);
	row_end = strchr(text, '/') ? ' ' : '/';
	queue->next.wrapped |= row_end == '/' && strchr(text, '\n');
	for (c = text; (c = strchr(c, '\n'));)
		*c = row_end;
	spell_gap(text, lines->text.gap);
	lists_unframe_cells(text);
	begin_cells(lines, text);
}

/*
 * Is @line a part of a report other than its board and its goal?  People label
 * boards too, so a line is one only where the device or the command puts it.
 */
static bool is_report_detail(struct lines *lines, const char *line)
{
	size_t key = strspn(line, "abcdefghijklmnopqrstuvwxyz_");
	enum report_part before = lines->report;
	const char *colon = strrchr(line, ':');

	lines->report = REPORT_NONE;
	if (!key || line[key] != ':')
		return false;
	if (starts_with(line, "board: ")) {
		lines->report = strchr(line, '/') ? REPORT_BOARD : REPORT_NONE;
		return false;
	}
	if (!strcmp(line, "status: invalid"))
		refuse(lines, lines->number,
		       "the report has no board: its status is invalid");
	else if (before == REPORT_BOARD ?
			 !starts_with(line, "size: ") &&
				 !(starts_with(line, "goal: ") &&
				   strstr(line, " (")) :
			 before != REPORT_DETAIL &&
				 !(starts_with(line, "from: ") && colon[1] &&
				   !colon[1 + strspn(colon + 1, DIGITS)]))
		return false;
	lines->report = REPORT_DETAIL;
	return !starts_with(line, "goal: ");
}

/* The first character of the next line that is no space or delimiter, or '\0' if none has come. */
static char next_start(struct lines *lines)
{
	size_t offset = 0;
	char *next = text_peek(&lines->text, &offset);
	char start = next ? next[strspn(next, SPACES DELIMITERS)] : '\0';

	free(next);
	return start;
}

/*
 * Below a goal's label, may @line be its name, such as "snail"?  A word with a capital, or with
 * cells right below it, is rather a title.
 */
static bool may_name_goal(struct lines *lines, const char *line)
{
	char next;

	if (lines->queue.next.heading.claim < GOAL_POSSIBLE ||
	    !islower((u8)line[strspn(line, SPACES DELIMITERS)]))
		return false;
	next = next_start(lines);
	return !next || is_letter(next) || is_among(next, "*#");
}

/* Note what the header @line says.  A column's name does not make the first record a start or a goal. */
static void read_header(struct lines *lines, const char *line)
{
	struct heading *heading = &lines->queue.next.heading, before = *heading;
	const struct header *header = &lines->table.header;

	heading_read(heading, span_of(line));
	if (strpbrk(line, DELIMITERS))
		heading->start = false;
	if (header->has_record &&
	    (header->cells.count ||
	     memchr(header->topics, TOPIC_BOARD, header->count))) {
		heading->goal = before.goal;
		heading->claim = before.claim;
	}
}

/* Returns false if the title is rather a line of the table, with no board. */
static bool take_title(struct lines *lines, char *line)
{
	struct queue *queue = &lines->queue;
	const struct row *above = queue_last(queue);
	size_t label = 0, item = words_item_length(span_of(line));
	bool is_header;

	if (strpbrk(line, ":=" DELIMITERS))
		label = item + titles_label_length(line + item);
	if (label && line[label] &&
	    roles_claim_goal(span_at(line, line + label)) >= GOAL_POSSIBLE &&
	    take_goal_name(lines, line + label))
		return true;
	if (may_name_goal(lines, line) && take_goal_name(lines, line))
		return true;

	is_header = table_take_header(&lines->table, &lines->text, line,
				      strpbrk(line, DELIMITERS));
	if (!is_header && table_expects(&lines->table, line) &&
	    !(queue->next.heading.after_blank && next_start(lines) &&
	      table_take_pause(&lines->table, line)))
		return false;

	if (queue->next.heading.claim && !lines->table.header.cells.count)
		heading_weaken_goal(&queue->next.heading, span_of(line));
	if (is_header)
		read_header(lines, line);
	else
		heading_read(&queue->next.heading, span_of(line));
	if (label && strpbrk(line, ":="))
		blocks_note_setting(lines, line);
	if (titles_may_be_packed(line))
		lines->unsure_title = lines->number;

	/* Below packed rows, "7x8 is it hard?" may be one more. */
	if (above->packed && is_digit(*line) &&
	    strcspn(line, " ") == above->count)
		queue->next.heading.loose = true;
	queue_add_mark(queue, ROW_BREAK);
	return true;
}

/* Is @line at the top of the text, or of one more table whose index has no name? */
static bool is_at_top(const struct lines *lines, const char *line)
{
	return !lines->queue.has_cells ||
	       (lines->table.header.cells.first && !is_letter(*line) &&
		lines->queue.next.heading.after_blank);
}

/* Right below a row of a plain grid, " 0 1 2" is one more row. */
static bool may_count_columns(struct lines *lines, const char *line)
{
	struct queue *queue = &lines->queue;
	const struct row *above = queue_last(queue);

	/* Below "Goal", ",0,1,2,3,4,5,6,7,8" is that goal, unless a record with the index 0 follows. */
	if (queue->next.heading.goal &&
	    token_count(span_of(line)) > FLAT_CELLS &&
	    span_is_board_with_gap(span_of(line)) && next_start(lines) != '0')
		return false;
	return table_counts_columns(line, is_at_top(lines, line)) &&
	       (!above->count || lines->table.header.cells.count);
}

/* May @line, which looks like cells, be a header such as "h1,A,B,C" or ",0,1,2,time (s)"? */
static bool may_name_columns(struct lines *lines, const char *line)
{
	const char *mark = strpbrk(line, "/" OPENERS);

	/* A bracket or a slash must be in a name after the numbers. */
	if (mark && (strpbrk(mark, DIGITS) || !strpbrk(line, DIGITS) ||
		     !is_letter(mark[1])))
		return false;
	return !strpbrk(line, DIGITS) || strstr(line, "E,F,G") ||
	       may_count_columns(lines, line);
}

/* Has @line a packed 3x2, in a text of that size?  Elsewhere "250314" is rather a date. */
static bool has_packed_six(const struct queue *queue, const char *line)
{
	const struct heading *heading = &queue->next.heading;
	bool is_stated = size_is_valid(heading->size) && !heading->loose;

	return (size_cells(heading->size) == LEAST_FLAT ||
		(queue->packs_six && !is_stated)) &&
	       strlen(line) > LEAST_FLAT && table_find_six(span_of(line)).start;
}

/* Is the rule @line the dots that pandas prints for the middle rows of a long table? */
static bool leaves_rows_out(const struct lines *lines, const char *line)
{
	return lines->table.header.count && lines->queue.has_cells &&
	       strstr(line, "..") && !strstr(line, "....") &&
	       !strchr(line, '+');
}

/* May @line be an arrow from one board to the next: "->", "v", or a sign beyond ASCII? */
static bool may_be_arrow(const char *line, enum line_kind kind)
{
	const char *sign = line + strspn(line, " " DELIMITERS);

	if (kind == LINE_RULE)
		return !strchr(line, '<') &&
		       (strstr(line, "->") || strstr(line, "=>"));
	if (!is_foreign(*sign) && !is_among(*sign, "vV"))
		return false;

	/* The arrow may be doubled.  In Chinese, the word for a goal is as short. */
	sign += 1 + is_foreign(sign[1]);
	return !sign[strspn(sign, " " DELIMITERS)];
}

/* Sort a line that is outside brackets. */
static void take_outer_line(struct lines *lines, char *line)
{
	struct queue *queue = &lines->queue;
	struct token word;
	struct size size;
	size_t label;
	enum line_kind kind = titles_line_kind(span_of(line));
	const char *end = words_read_times(&size, line);

	if (!line[strspn(line, SPACES ",;\t")]) {
		heading_note_blank(&queue->next.heading);
		return queue_add_mark(queue, ROW_BLANK);
	}
	if (kind != LINE_CELLS && may_be_arrow(line, kind))
		queue->next.heading.names_outcome = true;
	if (margins_take_number(lines, line) ||
	    (kind == LINE_TITLE && queue->has_cells &&
	     !queue->next.heading.after_blank && table_is_footer(line)))
		return queue_add_mark(queue, ROW_BREAK);
	if (titles_is_date(line) || titles_is_legend(line))
		kind = LINE_TITLE;
	else if (kind == LINE_TITLE && (titles_label_packed_cells(line) ||
					has_packed_six(queue, line)))
		kind = LINE_CELLS;
	else if (kind == LINE_TITLE && !lines->table.header.count &&
		 margins_take_name(lines, line))
		kind = LINE_CELLS;
	else if (kind == LINE_TITLE && queue_expects_row(queue, line))
		return queue_add_cells(queue, line, GROUP_NONE);
	if (kind == LINE_TITLE && !(end && !*end) && !lists_stay_open(line) &&
	    take_title(lines, line))
		return;
	if (kind == LINE_CELLS && may_name_columns(lines, line) &&
	    table_take_header(&lines->table, &lines->text, line, true))
		return queue_add_mark(queue, ROW_BREAK);

	/* A goal above the header has no column for --column to name, so it is read as it stands. */
	lines->in_goal =
		lines->table.name && !lines->table.wanted &&
		(queue->next.heading.goal ||
		 (lines->in_goal && queue_last(queue)->kind == ROW_CELLS));
	if (kind == LINE_RULE && leaves_rows_out(lines, line))
		queue->next.heading.warning = ROWS_LEFT_OUT;
	if (kind == LINE_RULE)
		queue->next.ruled = strchr(line, '|') && !strchr(line, '+');
	else if (!(end && !*end) && !lines->in_goal)
		lines->entries = table_by_header(&lines->table, line,
						 &queue->next.heading);
	if (lines->entries)
		return;

	lists_unframe_cells(line);
	if (kind == LINE_CELLS)
		margins_take_name(lines, line);
	label = margins_take_label(queue, line);

	/* Alone on its line, a label parts boards as a title does. */
	if (label && !line[label + strspn(line + label, " \t")])
		return queue_add_mark(queue, ROW_BREAK);

	margins_take_note(queue, line);

	/* Bare cells after a size, as in "2x2:1,2,3,0", have no other columns. */
	if (!end || *end != ':' || !table_ignores(&lines->table, end + 1))
		lines->entries = table_by_content(&lines->table, line + label,
						  queue->has_cells,
						  &lines->text);
	if (!lines->entries && has_packed_six(queue, line))
		lines->entries = table_by_six(line + label);
	if (lines->entries)
		return;
	if (kind == LINE_TITLE && table_expects(&lines->table, line))
		return refuse(lines, lines->number, NO_BOARD_IN_COLUMN);

	/* A first word such as "Initial" stays in its row, and is its name. */
	if (!label && is_letter(*line) &&
	    field_first_token(span_of(line), &word) &&
	    word.kind == TOKEN_WORD && !token_unpack(&word))
		heading_read_value(&queue->next.heading, TOPIC_NAME,
				   span_at(line, line + word.length));
	begin_cells(lines, margins_skip_number(line + label));
}

/*
 * Take @line if it is bare cells, as most lines of a batch are.  The rules for
 * words, tables and brackets would find nothing in it, and they take time.
 */
static bool take_bare_cells(struct lines *lines, char *line)
{
	if (lines->text.gap || lines->lists.depth || lines->in_block_comment ||
	    !table_ignores(&lines->table, line) ||
	    table_counts_columns(line, is_at_top(lines, line)) ||
	    has_packed_six(&lines->queue, line))
		return false;
	lines->in_commented_goal = false;
	lines->report = REPORT_NONE;
	lines->queue.next.line = lines->number;
	queue_add_cells(&lines->queue, line, GROUP_NONE);
	return true;
}

/* The brace of a function or a class opens no list, so the lines in it are read one by one. */
static void drop_block_brace(struct lines *lines, char *line)
{
	char *brace = strchrnul(line, '{');
	bool opens = *brace && !brace[1 + strspn(brace + 1, " \t")];
	bool is_head = code_heads_block(line);

	if (opens &&
	    (is_head || (lines->below_head && !token_count(span_of(line)))))
		*brace = '\0';
	lines->below_head = is_head && !opens;
}

static void take_line(struct lines *lines, char *line)
{
	spell_line(line, lines->text.gap);
	line = comments_take(lines, line);
	if (line && lines->in_block_comment &&
	    titles_line_kind(span_of(line)) == LINE_CELLS)
		lines->queue.next.heading.warning = IN_COMMENT;
	if (!line || (line == lines->line && take_bare_cells(lines, line)))
		return;
	if (!lines->lists.depth)
		drop_block_brace(lines, line);
	code_take_calls(&lines->queue.next.heading, line, &lines->text);
	if (strpbrk(line, ":="))
		types_drop(&lines->queue.next.heading, line);
	if (strchr(line, NUL_MARK))
		return give_up(lines, NOT_TEXT);
	if (is_report_detail(lines, line))
		return;

	if (lines->lists.depth && (lists_start_afresh(&lines->lists, line) ||
				   table_has_record(&lines->table, line)))
		refuse_open_list(lines);
	if (lines->has_assignment)
		lists_drop_continuation(&lines->lists, line);
	if (lines->lists.depth) {
		lists_unframe_cells(line);
		lines->rest = line;
	} else {
		lines->queue.next.line = lines->number;
		blocks_note_line(lines, line);
		table_drop_lone_marks(&lines->table, line);
		if (!lines->table.name && !lines->table.wanted)
			line = fields_unwrap(line);
		take_outer_line(lines, line);
	}
}

/* Be done with a broken object, and report it unless its cells are all there. */
static void end_broken_json(struct lines *lines)
{
	const struct broken_json *json = &lines->json;
	bool no_cells = lines->queue.last_line < json->line;
	unsigned int depth = lines->lists.depth;
	char fault[TILESHIFT_MESSAGE_SIZE];

	/* One that is still open may wrap the next, which gets its own try. */
	if (json->cause &&
	    (json->cut_short ? no_cells || depth > json->depth + 1 :
			       no_cells && depth <= json->depth)) {
		snprintf(fault, sizeof(fault),
			 json->stop > json->line ?
				 "broken JSON: %s on line %lu" :
				 "broken JSON: %s",
			 json->cause, json->stop);
		refuse(lines, json->line, fault);
	}
	lines->json.cause = NULL;
}

/* An object stands alone, whatever list it is in. */
static bool take_json(struct lines *lines)
{
	struct lists *lists = &lines->lists;
	struct span open = { lists->text, lists->text + lists->used };

	lines->entries = objects_take(&lines->text, lines->member, lists->depth,
				      &lines->json);
	if (!lines->entries)
		return false;
	if (lines->table.wanted)
		lines->entries->heading.warning = NO_COLUMNS;
	end_broken_json(lines);
	lists->text[lists->used] = '\0';

	/* Report a list left open above this object, if it is over 2 deep or holds cells. */
	if (lists->depth > 2 ||
	    (span_count(open, DIGITS) &&
	     (span_count(open, "\"'") || titles_line_kind(open) == LINE_CELLS)))
		refuse_open_list(lines);
	lists->depth = 0;
	lists->used = 0;
	return true;
}

static void read_line(struct lines *lines)
{
	struct queue *queue = &lines->queue;
	struct text *text = &lines->text;
	int patience = lines->patience_ms;
	size_t length;

	/* A file keeps one layout: among packed boards, "2301 easy" may be one. */
	if (lines->unsure_title && queue->packs_boards) {
		refuse(lines, lines->unsure_title, TITLE_OR_BOARD);
		lines->unsure_title = 0;
		return;
	}

	/* A person who types an empty line expects an answer. */
	if (patience < 0 && text->terminal && queue->count &&
	    queue_last(queue)->kind == ROW_BLANK)
		patience = PAUSE_MS;
	lines->paused = patience >= 0 && !queue->next.heading.goal &&
			text_pauses(text, 0, patience);
	if (lines->paused)
		return;

	lines->number = text->line;
	queue->next.wrapped = false;
	queue->next.table = lines->table.header.cells.first ?
				    lines->table.headers :
				    0;
	length = text_line(text, 0);
	if (lines->json.cause &&
	    (!length || lines->lists.depth <= lines->json.depth))
		end_broken_json(lines);
	if (length && take_json(lines))
		return;
	if (text->error && !memchr(text->next, '\n', text->end - text->next))
		return give_up(lines, text->error);
	if (!lines->lists.depth && memchr(text->next, '"', length))
		length = fields_record_length(text, length);
	text->spent += length;
	if (text->spent > TILESHIFT_MAX_TEXT)
		return give_up(lines, memchr(text->next, NUL_MARK, length) ?
					      NOT_TEXT :
					      TOO_LONG);
	if (!length) {
		refuse_open_list(lines);
		lines->ended = true;
		return;
	}
	memcpy(lines->line, text->next, length);
	lines->line[length - (text->next[length - 1] == '\n')] = '\0';
	text_skip(text, length);
	queue->next.wrapped = strchr(lines->line, '\n');
	fields_join_lines(lines->line);
	if (!lines->lists.depth)
		stack_join(lines);
	if (!take_bare_cells(lines, lines->line))
		take_line(lines, lines->line);
}

/* Read on until the queue has the row @at, or no more can be had. */
const struct row *lines_fetch(struct lines *lines, unsigned int at)
{
	static const struct row pause = { .kind = ROW_PAUSE, .number = -1 };
	static const struct row end = { .kind = ROW_END, .number = -1 };

	while (at >= lines->queue.count) {
		const char *limit = NULL;

		if (lines->ended)
			return &end;
		if (lines->paused || at >= ROWS_AHEAD)
			return &pause;
		if (lines->rest)
			limit = lists_scan(&lines->lists, &lines->queue,
					   &lines->rest, lines->number,
					   &lines->text);
		else if (lines->entries)
			step_entry(lines);
		else
			read_line(lines);
		if (limit)
			give_up(lines, limit);
	}
	return queue_row(&lines->queue, at);
}

/* The first row from @at on that is not an empty line or a break. */
unsigned int lines_skip_marks(struct lines *lines, unsigned int at)
{
	while (lines_row(lines, at)->kind == ROW_BLANK ||
	       lines_row(lines, at)->kind == ROW_BREAK)
		at++;
	return at;
}

/* Are there more cells from row @at on, without any wait for them? */
bool lines_have_come(struct lines *lines, unsigned int at)
{
	int patience = lines->patience_ms;
	bool paused = lines->paused;

	lines->patience_ms = 0;
	at = lines_skip_marks(lines, at);
	lines->patience_ms = patience;
	lines->paused = paused;
	return at < lines->queue.count;
}

/* What the words from row @at to the next cells say, as far as they have come. */
struct heading *lines_heading(struct lines *lines, unsigned int at)
{
	at = lines_skip_marks(lines, at);
	return lines_row(lines, at)->kind == ROW_CELLS ?
		       &queue_row(&lines->queue, at)->heading :
		       &lines->queue.next.heading;
}

/* Be done with the first @count rows, and with any hurry over them. */
void lines_drop(struct lines *lines, unsigned int count)
{
	lines->queue.first = (lines->queue.first + count) % ROWS_QUEUED;
	lines->queue.count -= count;
	lines->patience_ms = -1;
	lines->paused = false;
}
