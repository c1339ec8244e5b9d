# SPDX-License-Identifier: GPL-2.0-only
#
# What the suites in tests/cli/ need besides the tools.

TEST_PACKAGES += jq mandoc python3 tmux
TEST_PREREQS += build/cli/pty

build/cli/pty: tests/cli/pty.c
	@mkdir -p $(@D)
	$(CC) -O2 -D_GNU_SOURCE $(WARNINGS) $< -lutil $(tools_output)
