# SPDX-License-Identifier: GPL-2.0-only
#
# Installing; see docs/installing.md.  With DESTDIR, files are only copied:
# the running system's groups, udev and module index are left alone.

PREFIX ?= /usr/local
MODULESDIR ?= /lib/modules
# udev and systemd-sysusers look under these two prefixes, and else in /etc.
system_dir = $(if $(filter /usr /usr/local,$(PREFIX:/=)),$(PREFIX)/lib,/etc)

installed_prefix = $(DESTDIR)$(if $(filter-out /%,$(firstword $(PREFIX))),$(error \
	PREFIX must begin with /, and $(PREFIX) does not),$(PREFIX))
installed_command = $(installed_prefix)/bin/tileshift
installed_header = $(installed_prefix)/include/tileshift.h
installed_man = $(installed_prefix)/share/man
installed_completion = \
	$(installed_prefix)/share/bash-completion/completions/tileshift
installed_rule = $(DESTDIR)$(system_dir)/udev/rules.d/70-tileshift.rules
installed_group = $(DESTDIR)$(system_dir)/sysusers.d/tileshift.conf
installed_modules = $(DESTDIR)$(MODULESDIR)

kdir_release = $(or $(shell sed -n 's/.*UTS_RELEASE "\(.*\)"/\1/p' \
	"$(KDIR)/include/generated/utsrelease.h" 2>/dev/null), \
	$(error There are no kernel headers in $(KDIR)))
# Unless KDIR was given, a kernel that has since been upgraded counts too.
uninstall_release = $(if $(filter file,$(origin KDIR)),*,$(kdir_release))

# Debian's `su` leaves these out of root's PATH.
with_sbin = PATH=$$PATH:/usr/sbin:/sbin;

TEST_PACKAGES += git kmod mandoc

.PHONY: install install-module install-tools install-udev
install: install-module install-tools install-udev ## Install all; DESTDIR, PREFIX, KDIR

install-module: module
	install -D -m 644 tileshift.ko \
		"$(installed_modules)/$(kdir_release)/updates/tileshift.ko"
ifeq ($(DESTDIR),)
	$(with_sbin) depmod "$(kdir_release)"
endif

install-tools: build/tileshift
	@# If sudo did the build, the tree's owner must still be able to redo it.
	@[ -z "$$SUDO_UID" ] || [ "$$(id -u)" != 0 ] || \
		chown -hR --reference=. build
	install -D -m 755 build/tileshift "$(installed_command)"
	install -D -m 644 driver/uapi/tileshift.h "$(installed_header)"
	install -D -m 644 -t "$(installed_man)/man1" userspace/man/tileshift.1
	install -D -m 644 -t "$(installed_man)/man4" userspace/man/tileshift.4
	install -D -m 644 userspace/completion.bash "$(installed_completion)"

install-udev:
	install -D -m 644 udev/70-tileshift.rules "$(installed_rule)"
	install -D -m 644 udev/tileshift.sysusers "$(installed_group)"
ifeq ($(DESTDIR),)
	$(with_sbin) groupadd --force --system tileshift
	@# udev looks the group up when it reads the rule, so this comes last.
	[ ! -S /run/udev/control ] || { udevadm control --reload && \
		udevadm trigger --settle --sysname-match=tileshift; }
endif

.PHONY: uninstall uninstall-module uninstall-tools uninstall-udev
uninstall: uninstall-module uninstall-tools uninstall-udev ## Undo make install

uninstall-module:
	@$(with_sbin) set -e; \
	for dir in "$(installed_modules)"/$(uninstall_release); do \
		[ -e "$$dir/updates/tileshift.ko" ] || continue; \
		rm -v "$$dir/updates/tileshift.ko"; \
		rmdir --ignore-fail-on-non-empty "$$dir/updates"; \
		[ -n "$(DESTDIR)" ] || depmod "$${dir##*/}"; \
	done
	@[ -n "$(DESTDIR)" ] || [ ! -d /sys/module/tileshift ] || \
		echo "The module stays loaded until: sudo rmmod tileshift"

uninstall-tools:
	rm -f "$(installed_command)" "$(installed_header)" \
		"$(installed_man)/man1/tileshift.1" \
		"$(installed_man)/man4/tileshift.4" "$(installed_completion)"

uninstall-udev:
	rm -f "$(installed_rule)" "$(installed_group)"
ifeq ($(DESTDIR),)
	[ ! -S /run/udev/control ] || udevadm control --reload
	@# The group's number may be given to another, so the node must let go.
	[ ! -c /dev/tileshift ] || \
		{ chgrp root /dev/tileshift && chmod 600 /dev/tileshift; }
	$(with_sbin) ! grep -q ^tileshift: /etc/group || groupdel tileshift
endif

.PHONY: deb test-packages
deb: ## Build the DKMS and tools packages in build/deb/
	@debian/build-packages

test-packages: ## Try the packages in a guest with a real Debian root (slow)
	@vm/need $(VM_PACKAGES) debhelper dh-dkms lintian
	@tests/install/packages
