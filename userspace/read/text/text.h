/* SPDX-License-Identifier: GPL-2.0-only */
/* The bytes of a file or a string become ASCII text. */
#ifndef TILESHIFT_READ_TEXT_H
#define TILESHIFT_READ_TEXT_H

#include <iconv.h>
#include <wchar.h>

#include "puzzle/env.h"

/*
 * A character with no ASCII look-alike becomes a byte from 0x80 on.  The first of them
 * get a byte each, so that names can be told apart.  The later ones share the rest.
 */
#define OWN_LETTERS 64
#define SHARED_LETTERS 63

/* This stands for a NUL. */
#define NUL_MARK ((char)0xff)

/* Longer than a program takes between lines, shorter than a person notices. */
#define PAUSE_MS 50

/**
 * struct text - characters that are read only as they are needed
 * @next: the first one not yet used; every line ends in '\n' alone
 * @end: the end of those read so far, where a '\0' stands
 * @line: the line that @next is on, from 1
 * @spent: characters used since the caller last set this to zero
 * @error: why the text ended early, or NULL
 * @gap: --gap as it would stand in the text, or NULL; it is freed with the text
 * @column: likewise the name that --column gives
 * @letters: the first characters without an ASCII look-alike, those of the options first
 * @ended: no more will come
 * @fd: the file, or -1 for a string
 * @terminal: a person may be typing it
 * @string: what is left of that string
 * @left: its length
 * @chars: the buffer that @next points into
 * @begun: some bytes have been decoded
 * @converter: from the text's encoding, once that is known to be more than ASCII
 * @after_cr: the last character was a CR
 * @held: the bytes at the start of @bytes that are half of a character
 * @bytes: the last bytes read
 */
struct text {
	char *next;
	char *end;
	unsigned long line;
	size_t spent;
	const char *error;
	char *gap;
	char *column;
	wchar_t letters[OWN_LETTERS + 1];
	bool ended;
	int fd;
	bool terminal;
	const char *string;
	size_t left;
	char *chars;
	bool begun;
	iconv_t converter;
	bool after_cr;
	size_t held;
	char bytes[16384];
};

static inline bool is_foreign(char c)
{
	return (u8)c >= 0x80 && c != NUL_MARK;
}

void text_from_file(struct text *text, const char *path);
void text_from_string(struct text *text, const char *string, size_t length);
char *text_spell(struct text *text, const char *string);
void text_close(struct text *text);
bool text_read_more(struct text *text);
bool text_pauses(const struct text *text, size_t offset, int ms);
size_t text_line(struct text *text, size_t offset);
char *text_peek(struct text *text, size_t *offset);
void text_skip(struct text *text, size_t count);
void text_fail(struct text *text, const char *error);

#endif /* TILESHIFT_READ_TEXT_H */
