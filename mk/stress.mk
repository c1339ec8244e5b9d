# SPDX-License-Identifier: GPL-2.0-only
#
# The evidence behind docs/safety.md.

SEED ?= 1

# Cases run in this order.  Those with tables are neighbours, to share a load.
STRESS_SOURCES := $(wildcard tests/fuzz/syscalls/*.c tests/stress/lib/*.c) \
	$(patsubst %,tests/stress/cases/%.c,faults floods memory crowd loading)
STRESS_OBJECTS := $(STRESS_SOURCES:%.c=build/checks/64/%.o)

$(STRESS_OBJECTS): CHECKS_CFLAGS += -Itests/stress/lib
$(STRESS_OBJECTS): $(wildcard tests/stress/lib/*.h tests/fuzz/syscalls/*.h \
	driver/puzzle/*.h)

# The system-call fuzzer's model borrows the parser.
build/checks/stress: $(STRESS_OBJECTS) $(CHECKS_LIB) $(PARSER_SOURCES)
	$(CHECKS_LINK)

build/checks/stretch: tests/stress/stretch.c tests/stress/stretch.h \
		$(wildcard driver/puzzle/*.[ch] driver/puzzle/*/*.[ch])
	@mkdir -p $(@D)
	$(CC) $(CHECKS_CFLAGS) -include tests/stress/stretch.h \
		$(filter %.c,$^) $(CHECKS_OUTPUT)

.PHONY: stress coverage
stress: vm-tools build/checks/stretch ## Run the long stress tests and their benchmarks; SEED=n
	@build/checks/stretch
	@SEED=$(SEED) STRESS_LONG=1 tests/stress/run '!syscalls_*'

coverage: vm-tools ## Report the lines of driver/ that the tests reach in the kernel
	@tests/stress/coverage
