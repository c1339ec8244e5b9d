# SPDX-License-Identifier: GPL-2.0-only
#
# The module for this machine's kernel, or for the one whose headers are KDIR.

KDIR ?= /lib/modules/$(shell uname -r)/build

define no_headers
echo "There are no kernel headers in $(KDIR), so tileshift.ko was not built."; \
echo "  To try it in a virtual machine:  make demo"; \
echo "  For other headers:               make module KDIR=..."; \
echo "  For this kernel, install its headers:"; \
echo "    Debian, Ubuntu:  sudo apt-get install linux-headers-$$(uname -r)"; \
echo "    Fedora:          sudo dnf install kernel-devel-$$(uname -r)"; \
echo "    Arch:            sudo pacman -S linux-headers"
endef

.PHONY: all module
all: tools ## Build the tools, and the module if the kernel's headers are here
	@if [ -f "$(KDIR)/Makefile" ]; then $(MAKE) module; \
	else { $(no_headers); } >&2; fi
	@# After "sudo make", the checkout's owner must still be able to build.
	@[ -z "$$SUDO_UID" ] || [ "$$(id -u)" != 0 ] || \
		chown -hR --reference=. build

# Variables given to make that mean something to kbuild.
kbuild_variables = $(foreach name, \
	ARCH CROSS_COMPILE CC LLVM KCFLAGS W C V CONFIG_TILESHIFT_TABLES, \
	$(if $(filter command line,$(origin $(name))),'$(name)=$($(name))'))

module: ## Build tileshift.ko for the running kernel, or for KDIR=headers
	@[ -f "$(KDIR)/Makefile" ] || { $(no_headers); exit 1; } >&2
	@built=$$(vm/module "$(KDIR)" $(kbuild_variables)) && \
	{ cmp -s "$$built" tileshift.ko || install -m 644 "$$built" .; }
	@echo "tileshift.ko is built against $(KDIR)"

.PHONY: compile_commands.json
compile_commands.json: ## Tell editors how each file is compiled; KERNEL=name
	@vm/need $(VM_PACKAGES)
	@$(MAKE) -s tools
	@kernel=$$(vm/kernel "$(or $(KERNEL),stock)") && \
	vm/compile-commands "$$kernel/build" \
		'$(tools_cflags) -Icourse/labs/testlib -Idriver/uapi' \
		$$(find userspace course/labs/testlib tests -name '*.c' \
			! -path 'tests/kunit/*')
