// SPDX-License-Identifier: GPL-2.0-only
/*
 * Step 2: bytes become characters, and those their ASCII look-alikes.
 *
 * One character becomes one byte, so later steps see only ASCII and the columns
 * of a drawn board still line up.
 */

#include "decode.h"

#define BYTE_ORDER_MARK 0xfeff
#define INVISIBLE (-2)

/* The first range that holds a character counts. */
static const struct {
	int first;
	int last;
	int ascii;
} look_alikes[] = {
	{ 0x00a0, 0x00a0, ' ' }, /* no-break space */
	{ 0x00b7, 0x00b7, '_' }, /* middle dot */
	{ 0x00d7, 0x00d7, 'x' }, /* multiplication sign */
	{ 0x2000, 0x200a, ' ' }, /* spaces of set widths */
	{ 0x200b, 0x200f, INVISIBLE }, /* joiners and direction marks */
	{ 0x2010, 0x2015, '-' }, /* dashes */
	{ 0x2018, 0x201f, '"' }, /* curly quotes */
	{ 0x2022, 0x2022, '_' }, /* bullet */
	{ 0x202f, 0x202f, ' ' }, /* narrow no-break space */
	{ 0x2060, 0x2060, INVISIBLE }, /* word joiner */
	{ 0x2212, 0x2212, '-' }, /* minus sign */
	{ 0x2423, 0x2423, '_' }, /* open box */
	{ 0x2500, 0x257f, '|' }, /* box drawing */
	{ 0x2580, 0x25ff, '_' }, /* blocks and shapes */
	{ 0x2b1b, 0x2b1c, '_' }, /* large squares */
	{ 0x3000, 0x3000, ' ' }, /* ideographic space */
	{ BYTE_ORDER_MARK, BYTE_ORDER_MARK, INVISIBLE },
};

static int fold(int code)
{
	size_t i;

	/* DOS ends a file with Ctrl-Z. */
	if (code == '\f' || code == '\v' || code == 0x1a)
		return ' ';
	if (code < 0x80)
		return code;

	/* The full-width forms repeat ASCII in order. */
	if (code >= 0xff01 && code <= 0xff5e)
		return code - 0xff01 + '!';

	for (i = 0; i < ARRAY_SIZE(look_alikes); i++)
		if (code >= look_alikes[i].first && code <= look_alikes[i].last)
			return look_alikes[i].ascii;
	return FOREIGN_LETTER;
}

/* A byte that begins no UTF-8 character is taken as Latin-1. */
static int finish_utf8(struct source *source, int lead)
{
	int more = lead >= 0xf0 ? 3 : lead >= 0xe0 ? 2 : 1;
	int code = lead & (0x3f >> more);

	if (lead < 0xc2)
		return lead;
	while (more--) {
		if ((source_peek(source) & 0xc0) != 0x80)
			return lead;
		code = code << 6 | (source_take(source) & 0x3f);
	}
	return code < 0x80 ? lead : code;
}

static int finish_utf16(struct decoder *decoder, int first)
{
	int second = source_take(&decoder->source);

	if (second == EOF)
		return first;
	if (decoder->encoding == ENCODING_UTF16_LE)
		return second << 8 | first;
	return first << 8 | second;
}

/* UTF-16 starts with its mark, or else with ASCII, half of which is zero. */
static enum encoding detect(int first, int second)
{
	if ((first == 0xff && second == 0xfe) || (first && !second))
		return ENCODING_UTF16_LE;
	if ((first == 0xfe && second == 0xff) || (!first && second > 0))
		return ENCODING_UTF16_BE;
	return ENCODING_UTF8;
}

/*
 * The next character: ASCII, FOREIGN_LETTER or EOF.  An invisible one becomes a
 * space only if more follow, so that endless ones still count as text.
 */
int decode_next(struct decoder *decoder)
{
	struct source *source = &decoder->source;
	int tries;

	for (tries = 0; tries < 2; tries++) {
		int code = source_take(source);

		if (code == EOF)
			return EOF;
		if (decoder->encoding == ENCODING_UNKNOWN)
			decoder->encoding = detect(code, source_peek(source));

		code = fold(decoder->encoding == ENCODING_UTF8 ?
				    finish_utf8(source, code) :
				    finish_utf16(decoder, code));
		if (code != INVISIBLE)
			return code;
	}
	return ' ';
}
