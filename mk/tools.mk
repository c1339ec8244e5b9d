# SPDX-License-Identifier: GPL-2.0-only
#
# The tileshift command and the C examples.  Sources are found by wildcard.

TOOLS_PACKAGES = pkgconf libjson-c-dev libkmod-dev libmagic-dev libncurses-dev

PKG_CONFIG ?= pkg-config
CFLAGS ?= -O2 -g

# Each library's pkg-config name, and the Debian package that holds it.
tools_needs := json-c:libjson-c-dev libkmod:libkmod-dev \
	libmagic:libmagic-dev ncursesw:libncurses-dev
tools_modules := $(foreach n,$(tools_needs),$(firstword $(subst :, ,$(n))))
tools_cflags := -std=gnu11 -pthread -D_GNU_SOURCE $(WARNINGS) \
	-iquote userspace -iquote driver -iquote build/tools \
	$(shell $(PKG_CONFIG) --cflags $(tools_modules) 2>/dev/null)
tools_libs := -pthread \
	$(shell $(PKG_CONFIG) --libs $(tools_modules) 2>/dev/null)

tools_sources := $(sort $(filter-out userspace/examples/%, \
	$(wildcard userspace/*.c userspace/*/*.c userspace/*/*/*.c \
		driver/puzzle/*.c driver/puzzle/*/*.c)))
tools_objects := $(tools_sources:%.c=build/tools/%.o)
tools_examples := $(patsubst userspace/%.c,build/%, \
	$(wildcard userspace/examples/*.c))

# Outputs get their names only when whole, so that a second make, or a test
# that is running the command, never meets half a file.
tools_output = -o $@.$$$$ && mv -f $@.$$$$ $@

# Starts a command.  make shows "  $(1)  target" for it, or with V=1 all of it.
tools_silent := $(findstring s,$(firstword -$(MAKEFLAGS)))
tools_step = $(if $(filter 1,$(V)),,@$(if $(tools_silent),,echo '  $(1)  $@';))

# Write $(1) to the target, but leave its date alone if that is what it holds.
tools_record = text='$(subst ','\'',$(1))'; \
	[ -f $@ ] && [ "$$text" = "$$(cat $@)" ] || { mkdir -p $(@D) && \
	printf '%s\n' "$$text" >$@.$$$$ && mv -f $@.$$$$ $@; }

.PHONY: tools tools-libraries
tools: build/tileshift $(tools_examples) ## Build build/tileshift and the examples; V=1 shows the commands
	@:

tools-libraries:
	@missing=; \
	command -v $(PKG_CONFIG) >/dev/null || missing=" pkgconf"; \
	for need in $(tools_needs); do \
		$(PKG_CONFIG) --exists "$${need%:*}" 2>/dev/null || \
			missing="$$missing $${need#*:}"; \
	done; \
	[ -z "$$missing" ] || { \
		echo "The tools need packages that are missing.  On Debian:"; \
		echo "  sudo apt-get install$$missing"; \
		exit 1; \
	} >&2

build/tools/flags: tools-libraries
	@$(call tools_record,$(CC) $(tools_cflags) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS))

build/tools/objects: tools-libraries
	@$(call tools_record,$(tools_objects))

tools_hash := \#
build/tools/version.h: tools-libraries
	@$(call tools_record,$(tools_hash)define VERSION "$(shell cat VERSION)")

build/tools/userspace/main.o: build/tools/version.h

build/tools/%.o: %.c build/tools/flags
	@mkdir -p $(@D)
	$(call tools_step,CC) $(CC) $(tools_cflags) $(CPPFLAGS) $(CFLAGS) \
		-MMD -MP -MT $@ -MF $(@:.o=.d) -c $< $(tools_output)

build/tileshift: $(tools_objects) build/tools/objects
	$(call tools_step,LD) $(CC) $(CFLAGS) $(LDFLAGS) $(tools_objects) \
		$(tools_libs) $(tools_output)

build/examples/%: userspace/examples/%.c driver/uapi/tileshift.h \
		build/tools/flags
	@mkdir -p $(@D)
	$(call tools_step,CC) $(CC) $(WARNINGS) -Idriver/uapi \
		$(CPPFLAGS) $(CFLAGS) $(LDFLAGS) $< $(tools_output)

-include $(tools_objects:.o=.d)
