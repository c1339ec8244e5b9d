/* SPDX-License-Identifier: GPL-2.0-only */
/* The parts of QEMU's edu card that this lab uses.  The tests read this too. */
#ifndef TILESHIFT_EDU_H
#define TILESHIFT_EDU_H

#if defined(__KERNEL__) && !defined(CONFIG_PCI)
#error "This kernel has no PCI. If it came in a bundle, ask for a new bundle."
#endif

#define EDU_VENDOR_ID 0x1234
#define EDU_DEVICE_ID 0x11e8

/* Registers, as offsets into BAR 0.  Use all of them 32 bits at a time. */
#define EDU_VERSION 0x00 /* major in bits 31 to 24, minor in 23 to 16 */
#define EDU_IRQ_STATUS 0x24 /* the causes of the interrupt; read only */
#define EDU_IRQ_RAISE 0x60 /* the bits written are set in the status */
#define EDU_IRQ_ACK 0x64 /* the bits written are cleared in the status */
#define EDU_DMA_SOURCE 0x80
#define EDU_DMA_DESTINATION 0x88
#define EDU_DMA_COUNT 0x90 /* in bytes; never zero */
#define EDU_DMA_COMMAND 0x98

/* The causes.  The card holds its interrupt line up while any is set. */
#define EDU_IRQ_DOORBELL 0x002
#define EDU_IRQ_DMA 0x100

/* The command.  While it runs, writes to all four DMA registers are lost. */
#define EDU_DMA_RUN 0x1 /* start; reads as set until the transfer is over */
#define EDU_DMA_FROM_CARD 0x2 /* without this, the transfer is to the card */
#define EDU_DMA_INTERRUPT 0x4 /* raise EDU_IRQ_DMA at the end */

/* The card's memory, as a source or destination.  Only DMA can reach it. */
#define EDU_MEMORY 0x40000
#define EDU_MEMORY_SIZE 1024

#endif /* TILESHIFT_EDU_H */
