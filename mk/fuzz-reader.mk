# SPDX-License-Identifier: GPL-2.0-only
#
# The fuzzer for the texts that the command parses; see fuzz.mk.

FUZZ_TARGETS += reader

READER_FUZZ_SOURCES := tests/fuzz/reader.c \
	$(wildcard userspace/read/*.c userspace/read/*/*.c) \
	$(patsubst %,userspace/%.c,goal notation options output print/draw \
		print/svg print/writer) \
	$(wildcard driver/puzzle/*.c driver/puzzle/tables/*.c)
READER_FUZZ_OBJECTS := $(READER_FUZZ_SOURCES:%.c=build/fuzz/objects/%.o)

build/fuzz/objects/%.o: %.c
	@mkdir -p $(@D)
	$(FUZZ_CC) -O1 -fno-sanitize-coverage=trace-cmp $(tools_cflags) \
		-MMD -MP -c -o $@ $<

build/fuzz/reader: $(READER_FUZZ_OBJECTS)
	$(FUZZ_CC) -o $@ $^ $(tools_libs)

-include $(READER_FUZZ_OBJECTS:.o=.d)
