# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash

format 2
title "A PCI card"
hand_in driver/edu.c
reading driver/edu.h

# Slots four apart share an interrupt line.  The card's default of 28 address
# bits would fail in a guest with over 256 MB, as the kernel has no ZONE_DMA.
qemu_device edu,addr=4,dma_mask=0xffffffff
qemu_device edu,addr=8,dma_mask=0xffffffff
# ACPI takes seconds to route an interrupt in this kernel; the BIOS has a table.
kernel_arguments acpi=noirq

graded probe 2 leaks
graded doorbell 3
graded notify 2
graded transfer 4 leaks
graded crowd 2
graded silent_card 2
graded unbind_open 3 leaks
graded unbind_busy 2 leaks
