# SPDX-License-Identifier: GPL-2.0-only

obj-m += tileshift.o

tileshift-y := $(addprefix driver/, \
	main.o params.o file.o ioctl.o state.o solve.o report.o store.o trace.o)
tileshift-y += $(addprefix driver/puzzle/, \
	board.o line.o text.o fault.o parser.o parity.o heuristic.o search.o \
	ida.o)

# CONFIG_TILESHIFT_TABLES=n leaves the pattern databases out, and databases.h
# and puzzle/tuned.h then supply stubs.  Inside the kernel's tree, Kconfig would
# set both the variable and the macro.
CONFIG_TILESHIFT_TABLES ?= y
ccflags-$(CONFIG_TILESHIFT_TABLES) += -DCONFIG_TILESHIFT_TABLES
tileshift-$(CONFIG_TILESHIFT_TABLES) += driver/databases.o \
	$(addprefix driver/puzzle/tables/, \
	grid.o order.o index.o pattern.o reorder.o build.o prune.o recipes.o \
	shape.o tables.o view.o plan.o stack.o batch.o tuned.o)

# The kernel's define_trace.h includes our trace.h again, by name.
CFLAGS_driver/trace.o := -I$(src)/driver

ifeq ($(TILESHIFT_KUNIT),y)
include $(src)/tests/kunit/Kbuild
endif
