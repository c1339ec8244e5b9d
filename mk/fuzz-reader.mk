# SPDX-License-Identifier: GPL-2.0-only
#
# The fuzzer for the command's board reader; see fuzz.mk.

FUZZ_TARGETS += reader

build/fuzz/reader: tests/fuzz/reader.c driver/uapi/tileshift.h \
		$(wildcard userspace/read/* userspace/*.h userspace/print/*.h \
			driver/puzzle/*.h) \
		$(patsubst %,userspace/%.c,goal notation output print/draw \
			print/svg print/writer) \
		$(patsubst %,driver/puzzle/%.c,board fault line parser text)
	@mkdir -p $(@D)
	$(FUZZ_CC) -O1 -fno-sanitize-coverage=trace-cmp $(tools_cflags) -o $@ \
		$(filter %.c,$^) $(tools_libs)
