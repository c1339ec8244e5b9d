// SPDX-License-Identifier: GPL-2.0-only
/*
 * The bytes of a file or a string become ASCII text.
 *
 * libmagic names the encoding and iconv decodes it.  Each character then
 * becomes one byte, so that the columns of a drawn board still line up.  Files
 * are read with read(), since stdio cannot tell whether more input is waiting.
 */

#include <ctype.h>
#include <fcntl.h>
#include <locale.h>
#include <magic.h>
#include <poll.h>
#include <unistd.h>
#include <wctype.h>

#include "output.h"
#include "spell.h"
#include "text.h"

#define INVISIBLE 0
#define RIGHT_ARROW 0x2192
#define NO_CONVERTER ((iconv_t)-1)

/* Enough bytes for any one character or byte-order mark. */
#define SAMPLE 4

/* A whole batch may be one line of lists.  Past this, it is cut between two. */
#define LONG_LINE 4096

static const struct {
	wchar_t first;
	wchar_t last;
	char ascii;
} look_alikes[] = {
	{ 0x000b, 0x000c, ' ' }, /* vertical tab, form feed */
	{ 0x001a, 0x001a, ' ' }, /* Ctrl-Z, which ends a DOS file */
	{ 0x00a0, 0x00a0, ' ' }, /* no-break space */
	{ 0x00b7, 0x00b7, '_' }, /* middle dot */
	{ 0x00d7, 0x00d7, 'x' }, /* multiplication sign */
	{ 0x2000, 0x200a, ' ' }, /* spaces of set widths */
	{ 0x200b, 0x200f, INVISIBLE }, /* joiners and direction marks */
	{ 0x2010, 0x2015, '-' }, /* dashes */
	{ 0x2018, 0x201f, '\'' }, /* curly quotes */
	{ 0x2022, 0x2022, '_' }, /* bullet */
	{ 0x202f, 0x202f, ' ' }, /* narrow no-break space */
	{ 0x2060, 0x2060, INVISIBLE }, /* word joiner */
	{ RIGHT_ARROW, RIGHT_ARROW, '>' }, /* put() makes it "->" */
	{ 0x2212, 0x2212, '-' }, /* minus sign */
	{ 0x2423, 0x2423, '_' }, /* open box */
	{ 0x2500, 0x257f, '|' }, /* box drawing */
	{ 0x2580, 0x25ff, '_' }, /* blocks and shapes */
	{ 0x2b1b, 0x2b1c, '_' }, /* large squares */
	{ 0x3000, 0x3000, ' ' }, /* ideographic space */
	{ 0xfe0e, 0xfe0f, INVISIBLE }, /* variation selectors */
	{ 0xfeff, 0xfeff, INVISIBLE }, /* byte-order mark */
};

void text_from_string(struct text *text, const char *string, size_t length)
{
	memset(text, 0, offsetof(struct text, bytes));
	text->fd = -1;
	text->string = string;
	text->left = length;
	text->line = 1;
	text->chars = must(calloc(1, 1));
	text->next = text->chars;
	text->end = text->chars;
}

/* "-" is standard input.  A file that cannot be read has @text->error set. */
void text_from_file(struct text *text, const char *path)
{
	text_from_string(text, NULL, 0);
	text->fd = strcmp(path, "-") ?
			   open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY) :
			   fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0);

	/* Reading nothing is enough to fail on a directory. */
	if (text->fd < 0 || read(text->fd, text->bytes, 0) < 0)
		text_fail(text, strerror(errno));
	text->terminal = isatty(text->fd);
}

void text_close(struct text *text)
{
	if (text->converter && text->converter != NO_CONVERTER)
		iconv_close(text->converter);
	if (text->fd >= 0)
		close(text->fd);
	free(text->chars);
	free(text->gap);
	free(text->column);
}

/* Return a copy of the UTF-8 @string as it would stand in @text. */
char *text_spell(struct text *text, const char *string)
{
	struct text own;
	char *spelt;

	text_from_string(&own, string, strlen(string));
	own.converter = iconv_open("WCHAR_T", "UTF-8");
	wcscpy(own.letters, text->letters);
	while (text_read_more(&own))
		;
	wcscpy(text->letters, own.letters);
	spelt = must(strdup(own.next));
	text_close(&own);
	return spelt;
}

/* The byte that stands for @code throughout @text. */
static char foreign_letter(struct text *text, wchar_t code)
{
	static locale_t unicode;
	size_t place;

	/* A name matches in any letter case. */
	unicode = unicode ?: newlocale(LC_CTYPE_MASK, "C.UTF-8", NULL);
	if (unicode)
		code = towlower_l(code, unicode);
	place = wcschrnul(text->letters, code) - text->letters;
	if (place < OWN_LETTERS)
		text->letters[place] = code;
	else
		place += code % SHARED_LETTERS;
	return 0x80 + place;
}

static char look_alike(struct text *text, wchar_t code)
{
	size_t i;

	/* The full-width forms repeat ASCII in order. */
	if (code >= 0xff01 && code <= 0xff5e)
		return code - 0xff01 + '!';
	for (i = 0; i < ARRAY_SIZE(look_alikes); i++)
		if (code >= look_alikes[i].first && code <= look_alikes[i].last)
			return look_alikes[i].ascii;
	return code < ' ' ? (char)code : foreign_letter(text, code);
}

static inline void put(struct text *text, wchar_t code)
{
	char c = code;

	if (code != '\n' && (code < ' ' || code >= 0x80))
		c = code ? look_alike(text, code) : NUL_MARK;
	if (c == INVISIBLE) {
		text->spent++;
		return;
	}
	if (code == RIGHT_ARROW)
		*text->end++ = '-';
	if (c != '\n' || !text->after_cr)
		*text->end++ = c == '\r' ? '\n' : c;
	text->after_cr = c == '\r';
}

/* Open the converter for the text whose first bytes beyond ASCII are @bytes. */
static iconv_t open_converter(const char *bytes, size_t size)
{
	magic_t magic = must(magic_open(MAGIC_MIME_ENCODING));
	iconv_t converter;

	/* Naming an encoding takes no database of file types. */
	magic_load(magic, "/dev/null");
	converter = iconv_open("WCHAR_T",
			       must((char *)magic_buffer(magic, bytes, size)));
	magic_close(magic);
	return converter;
}

/* A byte that iconv does not decode stands for itself, as ASCII does. */
static void decode(struct text *text, size_t size)
{
	char *in = text->bytes;

	/* libmagic knows UTF-16 only by its mark.  Without one, a NUL shows it. */
	if (!text->begun && size > 1 && !in[0] != !in[1])
		text->converter = iconv_open("WCHAR_T",
					     in[0] ? "UTF-16LE" : "UTF-16BE");
	text->begun |= size > 1 || text->ended || text->string;

	for (; size && text->begun && !text->converter && isascii(*in); size--)
		put(text, *in++);
	if (size && text->begun && !text->converter &&
	    (size >= SAMPLE || text->ended || memchr(in, '\n', size)))
		text->converter = open_converter(in, min(size, SAMPLE));
	while (size && text->converter) {
		wchar_t codes[256], *code;
		size_t room = sizeof(codes);
		char *out = (char *)codes;
		int error;

		errno = 0;
		if (text->converter != NO_CONVERTER)
			iconv(text->converter, &in, &size, &out, &room);
		error = errno;
		for (code = codes; (char *)code < out; code++)
			put(text, *code);
		if (error == EINVAL && !text->ended)
			break;
		if (size && error != E2BIG) {
			put(text, (u8)*in++);
			size--;
		}
	}
	text->held = size;
	memmove(text->bytes, in, size);
}

static bool stays_silent(int fd, int ms)
{
	struct pollfd wanted = { .fd = fd, .events = POLLIN };

	return poll(&wanted, 1, ms) == 0;
}

static size_t read_bytes(struct text *text, char *bytes, size_t room)
{
	ssize_t size;

	if (text->string) {
		size = min(room, text->left);
		memcpy(bytes, text->string, size);
		text->string += size;
		text->left -= size;
		return size;
	}

	/* The sender may be waiting for the answers so far. */
	fflush(stdout);

	/* Whoever shares the file may have made it non-blocking. */
	do {
		size = read(text->fd, bytes, room);
	} while (size < 0 && errno == EAGAIN && !stays_silent(text->fd, -1));
	if (size < 0)
		text->error = strerror(errno);
	return max(size, 0);
}

/* Add to the text, which may move it.  Returns false if it had ended. */
bool text_read_more(struct text *text)
{
	size_t kept = text->end - text->next, size;

	if (text->ended)
		return false;
	size = read_bytes(text, text->bytes + text->held,
			  sizeof(text->bytes) - text->held);
	text->ended = !size;

	memmove(text->chars, text->next, kept);
	text->chars =
		must(realloc(text->chars, kept + sizeof(text->bytes) + 1));
	text->next = text->chars;
	text->end = text->chars + kept;
	decode(text, text->held + size);
	*text->end = '\0';
	return true;
}

/* Does the sender add nothing past @offset for @ms, yet not end the text? */
bool text_pauses(const struct text *text, size_t offset, int ms)
{
	if (text->next + offset < text->end || text->ended || text->string)
		return false;
	fflush(stdout);
	return stays_silent(text->fd, ms);
}

/*
 * Read the line that starts @offset characters ahead.  Returns its length with
 * its '\n', or zero at the end.  It stops early once the text that is spent
 * passes TILESHIFT_MAX_TEXT, so that endless input cannot keep it busy.
 */
size_t text_line(struct text *text, size_t offset)
{
	size_t length = 0;

	do {
		const char *line = text->next + offset;
		const char *end = memchr(line, '\n',
					 min(text->end - line, LONG_LINE));

		if (end)
			return end + 1 - line;

		/* The line is long, or has not all come yet. */
		while (line[length]) {
			if (line[length++] == '\n')
				return length;
			if (length > LONG_LINE && line[length - 1] == ',' &&
			    strchr("])}", line[length - 2]))
				return length;
		}
	} while (text->spent + length <= TILESHIFT_MAX_TEXT &&
		 text_read_more(text));
	return length;
}

/*
 * Copy the line that starts at @offset, without its comment or '\n', and move @offset
 * past it.  Returns NULL if the sender pauses first.  At the end, the copy is empty.
 */
char *text_peek(struct text *text, size_t *offset)
{
	size_t start = *offset;
	char *line, *comment;

	if (text_pauses(text, start, PAUSE_MS))
		return NULL;
	*offset += text_line(text, start);
	line = must(
		strndup(text->next + start, strcspn(text->next + start, "\n")));
	if (text->gap)
		spell_gap(line, text->gap);
	comment = strstr(line, " # ");
	if (comment)
		*comment = '\0';
	return line;
}

void text_skip(struct text *text, size_t count)
{
	char *end = text->next + count, *c = text->next;

	for (; (c = memchr(c, '\n', end - c)); c++)
		text->line++;
	text->next = end;
}

/* End the text here, because of @error. */
void text_fail(struct text *text, const char *error)
{
	text->error = error;
	text->ended = true;
	text->next = text->end;
}
