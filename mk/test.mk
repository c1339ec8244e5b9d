# SPDX-License-Identifier: GPL-2.0-only
#
# Any file in mk/ may add to TEST_PACKAGES, which are installed first, and to
# TEST_PREREQS, targets that are made before the suites run.  Only recipes
# read them, so the order in which the files are included does not matter.

.PHONY: test check test-needs test-hosts
test-needs:
	@vm/need $(VM_PACKAGES) $(TEST_PACKAGES)

test: test-needs ## Run every test suite, or only SUITES='name...'
	@$(MAKE) -s -j"$$(nproc)" tools $(TEST_PREREQS)
	@tests/run $(SUITES)

check: ## Run the suites that need no kernel, in under a minute
	@$(MAKE) test SUITES=--no-kernel

test-hosts: ## Try the first commands in fresh roots of other systems (slow; root)
	@tests/hosts/run $(PARTS)
