# SPDX-License-Identifier: GPL-2.0-only
#
# Each file in mk/ holds the targets for one job.  A target's "## " comment is
# its line in `make help`.

.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
MAKEFLAGS += --no-print-directory

# For every program that is compiled here; Kbuild has its own for the module.
WARNINGS := -Wall -Wextra -Werror

include $(sort $(wildcard mk/*.mk))

.PHONY: clean help
clean: ## Remove what was built; the cached kernels stay
	rm -rf build tileshift.ko

help: ## List the targets
	@sed -n 's/^\([a-z_.-]*\):.*## /\1\t/p' $(MAKEFILE_LIST) | sort | \
		awk -F'\t' '{ printf "  make %-21s %s\n", $$1, $$2 }'
