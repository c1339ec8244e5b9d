# SPDX-License-Identifier: GPL-2.0-only

BENCH_SOURCES := tests/bench/worker.c course/labs/testlib/puzzle.c \
	$(wildcard driver/puzzle/*.c driver/puzzle/*/*.c)
BENCH_HEADERS := $(wildcard course/labs/testlib/*.h driver/*/*.h driver/*/*/*.h)

build/bench/worker: $(BENCH_SOURCES) $(BENCH_HEADERS)
	@mkdir -p $(@D)
	$(CC) $(CHECKS_CFLAGS) -Wno-unused-parameter -static $(BENCH_SOURCES) -o $@

# Make would expand the "$1" in PEER before the shell saw it.
unexport PEER
.PHONY: bench
bench: export BENCH_PEER := $(value PEER)
bench: vm-tools ## Time the searches; BOARDS=file.tsv, PEER='command'
	@$(MAKE) -s build/bench/worker
	@PEER=$$BENCH_PEER tests/bench/run
