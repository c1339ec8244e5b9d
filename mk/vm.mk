# SPDX-License-Identifier: GPL-2.0-only
#
# The virtual machine; see docs/virtual-machine.md.

VM_PACKAGES = gcc make libc6-dev libelf-dev busybox dash cpio $(TOOLS_PACKAGES) \
	qemu-system-$(if $(filter aarch64,$(shell uname -m)),arm,x86)

# These reach the recipes as typed: make expands no $ in them, and no quote in
# them can end an argument.
unexport CMD BOARD
shell: export TILESHIFT_CMD := $(value CMD)
demo: export TILESHIFT_BOARD := $(value BOARD)

.PHONY: vm-tools demo shell test-kernels
vm-tools:
	@vm/need $(VM_PACKAGES)
	@$(MAKE) -s -j"$$(nproc)" tools

demo: vm-tools ## Watch a virtual machine solve boards, or yours: BOARD='...'
	@vm/demo "$(or $(KERNEL),stock)" "$$TILESHIFT_BOARD"

shell: vm-tools ## A shell in the virtual machine; KERNEL=name, CMD='command'
	@vm/run $(if $(wildcard tests/lib.sh),--add tests/lib.sh) \
		--kernel "$(or $(KERNEL),stock)" --cpus \
		$(if $(filter uml,$(KERNEL)),1,2) --memory 1280 \
		$${TILESHIFT_CMD:+-- bash -c "$$TILESHIFT_CMD"}

test-kernels: test-needs vm-tools ## Test on Debian's kernels from 5.10 on, and on arm64; compile for i386
	@tests/vm/test-kernels $(KERNELS)
