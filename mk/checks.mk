# SPDX-License-Identifier: GPL-2.0-only
#
# The programs behind tests/device/ and tests/host/.  Any other test program
# can use their library:
#
#	build/checks/NAME: SOURCES... $(CHECKS_LIB)
#		$(CHECKS_LINK)

# The gcc-multilib package itself conflicts with the cross compilers.
CHECKS_PACKAGES = libc6-dev-i386 \
	gcc-$(firstword $(subst ., ,$(shell gcc -dumpversion)))-multilib
TEST_PACKAGES += $(CHECKS_PACKAGES)

CHECKS_CFLAGS = -std=gnu11 -O2 -g -Wall -Wextra -Werror -D_GNU_SOURCE \
	-pthread -Itests/device/lib
CHECKS_HEADERS := $(wildcard tests/device/lib/*.h) driver/uapi/tileshift.h
CHECKS_LIB_SOURCES := $(wildcard tests/device/lib/*.c)
CHECKS_LIB := $(CHECKS_LIB_SOURCES:%.c=build/checks/64/%.o) $(CHECKS_HEADERS)

# Suites run side by side, so nothing appears under its name half written.
CHECKS_OUTPUT = -o $@.$$$$ && mv $@.$$$$ $@
CHECKS_LINK = $(CC) $(CHECKS_CFLAGS) -static $(filter %.c %.o,$^) \
	$(CHECKS_OUTPUT)

build/checks/64/%.o: %.c $(CHECKS_HEADERS)
	@mkdir -p $(@D)
	$(CC) $(CHECKS_CFLAGS) -c $< $(CHECKS_OUTPUT)
