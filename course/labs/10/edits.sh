# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash

FILE=driver/edu.c

wrong sleeps_in_handler doorbell notify crowd
wrong_sleeps_in_handler() {
	replace $FILE 'return IRQ_WAKE_THREAD;' 'return edu_interrupt_thread(irq, data);'
	replace $FILE '/* This runs with interrupts off' \
		'static irqreturn_t edu_interrupt_thread(int irq, void *data);\n\n/* This runs with interrupts off'
}
reported sleeps_in_handler 'sleeping in an interrupt handler' \
	$FILE 'sysfs_notify(&'

wrong doorbell_not_acknowledged doorbell notify crowd
wrong_doorbell_not_acknowledged() {
	replace $FILE 'writel(causes,' 'writel(EDU_IRQ_DMA,'
	replace $FILE '{\n\tstruct edu *edu = data;\n\tu32' \
		'{ /* the handler */\n\tstruct edu *edu = data;\n\tu32'
}
reported doorbell_not_acknowledged 'not acknowledged' $FILE '/* the handler */'

wrong freed_while_open unbind_open
wrong_freed_while_open() {
	drop $FILE 'kref_get('
	drop $FILE 'edu_put(file->private_data);'
}
reported freed_while_open 'use after free' $FILE 'mutex_lock_interruptible('

wrong registers_used_after_removal unbind_open
wrong_registers_used_after_removal() {
	drop $FILE 'edu->gone = true;'
}
reported registers_used_after_removal 'bad pointer' $FILE 'EDU_DMA_SOURCE'

wrong stale_completion silent_card
wrong_stale_completion() {
	drop $FILE 'reinit_completion('
}
reported stale_completion 'an interrupt that comes late'

wrong any_interrupt_ends_a_transfer crowd
wrong_any_interrupt_ends_a_transfer() {
	replace $FILE '\tif (causes & EDU_IRQ_DMA)\n\t' ''
}

# Older versions of QEMU stop at this, which must still give a score.
wrong transfer_of_nothing transfer
wrong_transfer_of_nothing() {
	replace $FILE '!count || ' ''
}

right another_way
right_another_way() {
	supply another_way.c $FILE
}
