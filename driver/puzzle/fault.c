// SPDX-License-Identifier: GPL-2.0-only
/* Why a text was refused.  A message is put together a phrase at a time. */

#include "fault.h"
#include "line.h"

void ts_fault_begin(struct ts_fault *fault, enum tileshift_fault_code code,
		    unsigned int line)
{
	memset(fault, 0, sizeof(*fault));
	fault->code = code;
	fault->line = line;
	if (line)
		ts_fault_say(fault, "line %u: ", line);
}

/* Add to the message, as far as it has room. */
void ts_fault_say(struct ts_fault *fault, const char *fmt, ...)
{
	size_t used = strlen(fault->message);
	va_list args;

	va_start(args, fmt);
	vsnprintf(fault->message + used, sizeof(fault->message) - used, fmt,
		  args);
	va_end(args);
}

/* Add "tile 7 @what", calling the gap by its name. */
void ts_fault_say_tile(struct ts_fault *fault, unsigned int tile,
		       const char *what)
{
	if (tile == TILESHIFT_GAP)
		ts_fault_say(fault, "the gap %s", what);
	else if (tile == TS_HUGE_NUMBER)
		ts_fault_say(fault, "a number %s", what);
	else
		ts_fault_say(fault, "tile %u %s", tile, what);
}
