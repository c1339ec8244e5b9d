# SPDX-License-Identifier: GPL-2.0-only
#
# Any file in mk/ may add a NAME to FUZZ_TARGETS, with a rule that makes the
# libFuzzer program build/fuzz/NAME.  tests/fuzz/run says where its seeds go.

FUZZ_SECONDS ?= 600
FUZZ_TARGETS += parser
FUZZ_PACKAGES = clang libclang-rt-dev
TEST_PACKAGES += $(FUZZ_PACKAGES)
FUZZ_CC = clang -std=gnu11 -g -O2 $(WARNINGS) \
	-fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all

PARSER_SOURCES := $(patsubst %,driver/puzzle/%.c,board fault line parser text)

# Tracing comparisons would cost the byte-wise parser most of its speed.
build/fuzz/parser: tests/fuzz/parser.c driver/uapi/tileshift.h \
		$(wildcard driver/puzzle/*.h) $(PARSER_SOURCES)
	@mkdir -p $(@D)
	$(FUZZ_CC) -fno-sanitize-coverage=trace-cmp -o $@ $(filter %.c,$^)

.PHONY: fuzz
fuzz: vm-tools ## Run each fuzzer for FUZZ_SECONDS (600); SEED=n
	@vm/need $(FUZZ_PACKAGES)
	@$(MAKE) -s $(FUZZ_TARGETS:%=build/fuzz/%)
	@for name in $(FUZZ_TARGETS); do \
		tests/fuzz/run $$name -max_total_time=$(FUZZ_SECONDS) || exit; \
	done
	@SEED=$(SEED) FUZZ_SECONDS=$(FUZZ_SECONDS) tests/stress/run 'syscalls_*'
