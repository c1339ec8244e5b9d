# SPDX-License-Identifier: GPL-2.0-only
#
# One lab.  README.md sets the task, and working.md explains these targets.

.DEFAULT_GOAL := help
MAKEFLAGS += --no-print-directory
KDIR ?= /lib/modules/$(shell uname -r)/build

# This reaches the recipes as typed, whatever quotes or $ it holds.
unexport CMD
export TILESHIFT_CMD := $(value CMD)

.PHONY: help grade shell debug submit module compile_commands.json clean
help: ## List the targets
	@sed -n 's/^\([a-z]*\):.*## /\1|/p' Makefile | \
		awk -F'|' '{ printf "  make %-8s %s\n", $$1, $$2 }'

grade: compile_commands.json ## Run the lab's tests, or only TEST=name
	@course/grade $(if $(TEST),--test "$(TEST)") $(if $(SEED),--seed "$(SEED)")

shell: compile_commands.json ## A shell in the virtual machine, or CMD='command'
	@course/student/shell "$$TILESHIFT_CMD"

debug: ## Run TEST=name or CMD='command' with gdb attached
	@course/student/debug "$(TEST)" "$$TILESHIFT_CMD"

submit: ## Pack the files to hand in
	@course/student/submit

module: ## Build tileshift.ko against KDIR=headers; this loads nothing
	@[ -f "$(KDIR)/Makefile" ] || { \
		echo "There are no kernel headers in $(KDIR); set KDIR." >&2; exit 1; }
	@built=$$(vm/module "$(KDIR)") && install -m 644 "$$built" .
	@echo "tileshift.ko is built against $(KDIR)"

compile_commands.json:
	@course/student/compile-commands

clean: ## Remove what was built
	rm -rf build tileshift.ko
