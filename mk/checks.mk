# SPDX-License-Identifier: GPL-2.0-only
#
# The programs behind tests/device/ and tests/host/.  Any other test program
# can use their library:
#
#	build/checks/NAME: SOURCES... $(CHECKS_LIB)
#		$(CHECKS_LINK)

CHECKS_PACKAGES = gcc $(if $(filter x86_64,$(shell uname -m)),gcc-multilib)
TEST_PACKAGES += $(CHECKS_PACKAGES)

CHECKS_CFLAGS = -std=gnu11 -O2 -g $(WARNINGS) -D_GNU_SOURCE \
	-pthread -Icourse/labs/testlib
CHECKS_HEADERS := $(wildcard course/labs/testlib/*.h tests/boards/*.h) \
	driver/uapi/tileshift.h
CHECKS_LIB_SOURCES := $(wildcard course/labs/testlib/*.c)
CHECKS_LIB := $(CHECKS_LIB_SOURCES:%.c=build/checks/64/%.o) $(CHECKS_HEADERS)

# Suites run side by side, so nothing appears under its name half written.
CHECKS_OUTPUT = -o $@.$$$$ && mv $@.$$$$ $@
CHECKS_LINK = $(CC) $(CHECKS_CFLAGS) $(CHECKS_ABI) -static \
	$(filter %.c %.o,$^) $(CHECKS_OUTPUT)

build/checks/64/%.o: %.c $(CHECKS_HEADERS)
	@mkdir -p $(@D)
	$(CC) $(CHECKS_CFLAGS) -c $< $(CHECKS_OUTPUT)

# Without gcc-multilib, the kernel's headers are only in the 64-bit directory.
CHECKS_32 = -m32 -idirafter /usr/include/$(shell $(CC) -print-multiarch)

build/checks/32/%.o: %.c $(CHECKS_HEADERS)
	@mkdir -p $(@D)
	$(CC) $(CHECKS_CFLAGS) $(CHECKS_32) -c $< $(CHECKS_OUTPUT)

.PHONY: checks-packages
checks-packages:
	@vm/need $(CHECKS_PACKAGES)

CHECKS_CASES := $(patsubst %.c,%.o,$(sort $(wildcard tests/device/cases/*.c)))

build/checks/cases: $(CHECKS_CASES:%=build/checks/64/%) $(CHECKS_LIB)
	$(CHECKS_LINK)

build/checks/cases32: private CHECKS_ABI = -m32
build/checks/cases32: $(addprefix build/checks/32/, \
		$(CHECKS_CASES) $(CHECKS_LIB_SOURCES:.c=.o))
	$(CHECKS_LINK)

# For an arm64 guest.  On x86-64, its kernel brings the compiler.
build/checks/arm64/%: private CC := $(if $(filter aarch64,$(shell uname -m)),$(CC), \
	$$(vm/kernel arm64)/root/usr/bin/aarch64-linux-gnu-gcc-[0-9][0-9])
build/checks/arm64/cases: $(CHECKS_CASES:.o=.c)
build/checks/arm64/boards: tests/device/boards.c
build/checks/arm64/cases build/checks/arm64/boards: $(CHECKS_LIB_SOURCES) \
		$(CHECKS_HEADERS)
	@mkdir -p $(@D)
	$(CHECKS_LINK)

build/checks/boards build/checks/preempt: build/checks/%: \
		build/checks/64/tests/device/%.o $(CHECKS_LIB)
	$(CHECKS_LINK)

CHECKS_HOST := $(patsubst %.c,build/checks/64/%.o,$(sort \
	$(wildcard tests/host/*.c driver/puzzle/*.c driver/puzzle/*/*.c)))

$(CHECKS_HOST): $(wildcard tests/host/*.h driver/puzzle/*.h driver/puzzle/*/*.h)

build/checks/host: $(CHECKS_HOST) $(CHECKS_LIB)
	$(CHECKS_LINK)
