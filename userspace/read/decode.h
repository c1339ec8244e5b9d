/* SPDX-License-Identifier: GPL-2.0-only */
/* Step 2: bytes become characters, and those their ASCII look-alikes. */
#ifndef TILESHIFT_READ_DECODE_H
#define TILESHIFT_READ_DECODE_H

#include "source.h"

/* Stands for every character without a look-alike, and counts as a letter. */
#define FOREIGN_LETTER 0x80

enum encoding {
	ENCODING_UNKNOWN,
	ENCODING_UTF8,
	ENCODING_UTF16_LE,
	ENCODING_UTF16_BE,
};

struct decoder {
	struct source source;
	enum encoding encoding;
};

int decode_next(struct decoder *decoder);

#endif /* TILESHIFT_READ_DECODE_H */
