# SPDX-License-Identifier: GPL-2.0-only
#
# The evidence behind docs/safety.md.

SEED ?= 1

# Cases run in this order.  Those with tables are neighbours, to share a load.
STRESS_SOURCES := $(wildcard tests/fuzz/syscalls/*.c tests/stress/lib/*.c) \
	$(patsubst %,tests/stress/cases/%.c,faults building floods memory crowd \
		loading)
STRESS_OBJECTS := $(STRESS_SOURCES:%.c=build/checks/64/%.o)

$(STRESS_OBJECTS): CHECKS_CFLAGS += -Itests/stress/lib
$(STRESS_OBJECTS): $(wildcard tests/stress/lib/*.h tests/fuzz/syscalls/*.h \
	driver/puzzle/*.h)

# The system-call fuzzer's model borrows the parser.
build/checks/stress: $(STRESS_OBJECTS) $(CHECKS_LIB) $(PARSER_SOURCES)
	$(CHECKS_LINK)

STRETCH_SOURCES := tests/stress/stretch.c tests/stress/stretch.h \
	$(wildcard driver/puzzle/*.[ch] driver/puzzle/*/*.[ch])
STRETCH_CC = $(CC) $(CHECKS_CFLAGS) -include tests/stress/stretch.h

build/checks/stretch: $(STRETCH_SOURCES)
	@mkdir -p $(@D)
	$(STRETCH_CC) $(filter %.c,$^) $(CHECKS_OUTPUT)

# Only the driver's blocks are counted, so the counter is compiled apart.
build/checks/stretch-count: $(STRETCH_SOURCES)
	@mkdir -p $(@D)
	$(STRETCH_CC) -DSTRETCH_COUNT -c $< -o $@.o
	$(STRETCH_CC) -fsanitize-coverage=trace-pc $@.o \
		$(filter driver/%.c,$^) $(CHECKS_OUTPUT)

# Linked with the shared C library, whose own allocations are then not wrapped.
build/checks/allocations: tests/stress/allocations.c $(CHECKS_LIB) \
		$(filter build/checks/64/driver/%,$(CHECKS_HOST))
	$(CC) $(CHECKS_CFLAGS) -fno-builtin $(filter %.c %.o,$^) \
		-Wl,--wrap=malloc,--wrap=calloc,--wrap=free $(CHECKS_OUTPUT)

.PHONY: stress coverage
stress: vm-tools $(addprefix build/checks/,host stretch allocations) ## Run the long stress tests and their benchmarks; SEED=n
	@build/checks/host 'long_*'
	@build/checks/allocations 'long_*'
	@tests/stress/stretch.suite large
	@build/checks/stretch
	@SEED=$(SEED) STRESS_LONG=1 tests/stress/run '!syscalls_*'

coverage: vm-tools ## Report the lines of driver/ that the tests reach in the kernel
	@tests/stress/coverage
