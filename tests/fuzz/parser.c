// SPDX-License-Identifier: GPL-2.0-only
/*
 * A libFuzzer target for the device's parser.  It holds that cuts never change
 * what a text means or which write fails, and that every result is well formed.
 *
 * An input is a text.  The three bytes RUN, n, b may stand for 256 * n copies
 * of b, which puts the 64 KiB limit within reach of a short input.  Such texts
 * are slow, so only one input in LONG_ODDS is read that way; its hash decides.
 */

#include "../../driver/puzzle/parser.h"

#define RUN 0xfe
#define LONG_ODDS 127

#define hold(condition) ((condition) ? (void)0 : broken(#condition))

static void broken(const char *condition)
{
	fprintf(stderr, "does not hold: %s\n", condition);
	abort();
}

static unsigned int hash(const u8 *data, size_t size)
{
	unsigned int sum = 0;

	while (size--)
		sum = sum * 31 + *data++;
	return sum;
}

static size_t expand(const u8 *data, size_t size, char *text, size_t room)
{
	bool runs = hash(data, size) % LONG_ODDS == 0;
	size_t i, length = 0;

	for (i = 0; i < size && length < room; i++) {
		size_t copies = 1;

		if (runs && data[i] == RUN && i + 2 < size) {
			copies = min(256UL * data[i + 1], room - length);
			i += 2;
		}
		memset(text + length, data[i], copies);
		length += copies;
	}
	return length;
}

static bool same_reading(const struct ts_reading *a, const struct ts_reading *b)
{
	return !memcmp(&a->board, &b->board, sizeof(a->board)) &&
	       !memcmp(&a->fault, &b->fault, sizeof(a->fault));
}

static void check_fault(const struct ts_fault *fault)
{
	size_t i, length = strnlen(fault->message, sizeof(fault->message));

	hold(fault->code <= TILESHIFT_FAULT_TEXT_TOO_LONG);
	hold(fault->line);
	/* A message that fills its room has been cut short. */
	hold(length && length < sizeof(fault->message) - 1);
	for (i = 0; i < length; i++)
		hold(fault->message[i] >= ' ' && fault->message[i] <= '~');
	hold(!strstr(fault->message, "tile 0"));
}

/* The line that the report prints must read back as the same board. */
static void check_board(const struct ts_reading *reading)
{
	char line[TS_BOARD_TEXT_SIZE];
	struct ts_parser parser = {};
	struct ts_reading again;

	hold(ts_board_valid(&reading->board));
	ts_board_format(&reading->board, line);
	hold(!ts_parser_feed(&parser, line, strlen(line)));
	ts_parser_end(&parser, &again);
	hold(same_reading(reading, &again));
}

static void check_reading(const struct ts_reading *reading)
{
	static const struct ts_reading nothing;

	hold(!reading->fault.code || !reading->board.width);
	if (reading->fault.code)
		check_fault(&reading->fault);
	else if (reading->board.width)
		check_board(reading);
	else
		hold(same_reading(reading, &nothing));
}

static int feed_bytes(struct ts_parser *parser, const char *text, size_t count)
{
	int first_err = 0;

	while (count--) {
		int err = ts_parser_feed(parser, text++, 1);

		first_err = first_err ?: err;
	}
	return first_err;
}

/* A write-only file's text is ended, as a copy, after every write. */
static void check_preview(struct ts_parser copy)
{
	struct ts_reading reading;

	ts_parser_end(&copy, &reading);
	check_reading(&reading);
}

/* Parse in pieces that @seed picks and, beside that, a byte at a time. */
static void parse_cut(const char *text, size_t length, unsigned int seed,
		      struct ts_reading *reading)
{
	struct ts_parser pieces = {}, bytes = {};
	size_t longest = 2 + length / 4;
	struct ts_reading bytewise;

	while (length) {
		size_t count = 1 + rand_r(&seed) % min(length, longest);

		hold(ts_parser_feed(&pieces, text, count) ==
		     feed_bytes(&bytes, text, count));
		check_preview(pieces);
		text += count;
		length -= count;
	}
	ts_parser_end(&pieces, reading);
	ts_parser_end(&bytes, &bytewise);
	hold(same_reading(reading, &bytewise));
}

int LLVMFuzzerTestOneInput(const u8 *data, size_t size)
{
	static char text[2 * TILESHIFT_MAX_TEXT + 4096];
	size_t length = expand(data, size, text, sizeof(text));
	struct ts_parser parser = {};
	struct ts_reading whole, cut;

	ts_parser_feed(&parser, text, length);
	ts_parser_end(&parser, &whole);
	check_reading(&whole);

	parse_cut(text, length, hash(data, size), &cut);
	hold(same_reading(&whole, &cut));
	return 0;
}
