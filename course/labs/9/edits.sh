# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash

FILE=driver/progress.c
REMAP='return remap_vmalloc_range(vma, watch->progress, vma->vm_pgoff);'
FITS='if (vma->vm_pgoff > 2 || vma_pages(vma) > 2 - vma->vm_pgoff)
\t\treturn -EINVAL;
\tvm_flags_set(vma, VM_DONTEXPAND);'

# Supply each page when it is first touched, after the checks in $1.
map_by_faults() {
	replace $FILE '/* This needs no lock' \
		'static vm_fault_t progress_fault(struct vm_fault *vmf)
{
\tvmf->page = vmalloc_to_page(vmf->vma->vm_private_data + (vmf->pgoff << PAGE_SHIFT));
\tget_page(vmf->page);
\treturn 0;
}

static const struct vm_operations_struct progress_vm_ops = { .fault = progress_fault };

/* This needs no lock'
	replace $FILE "$REMAP" "$1"'
\tvma->vm_ops = &progress_vm_ops;
\tvma->vm_private_data = watch->progress;
\treturn 0;'
}

# Map contiguous pages by their number, after the checks in $1.
map_by_number() {
	replace $FILE 'vmalloc_user(sizeof(*watch->progress))' \
		'(void *)__get_free_pages(GFP_KERNEL | __GFP_ZERO, 1)'
	replace $FILE 'vfree(watch->progress)' \
		'free_pages((unsigned long)watch->progress, 1)'
	replace $FILE "$REMAP" "$1"'
\treturn remap_pfn_range(vma, vma->vm_start,
\t\tpage_to_pfn(virt_to_page(watch->progress)) + vma->vm_pgoff,
\t\tvma->vm_end - vma->vm_start, vma->vm_page_prot);'
}

wrong faults_past_the_buffer bounds
wrong_faults_past_the_buffer() {
	map_by_faults ''
}
reported faults_past_the_buffer 'goes past the buffer' $FILE 'get_page('

wrong maps_past_the_buffer bounds
wrong_maps_past_the_buffer() {
	map_by_number ''
}
reported maps_past_the_buffer 'a mapping past the buffer'

wrong writable_later read_only
wrong_writable_later() {
	drop $FILE 'vm_flags_clear('
}
reported writable_later 'mprotect() cannot add PROT_WRITE'

# flush is called for every close(), and release once for the file.
wrong freed_at_close outlives listing
wrong_freed_at_close() {
	within $FILE progress_release '\tvfree(watch->progress);\n' ''
	replace $FILE 'static const struct file_operations progress_fops = {' \
		'static int progress_flush(struct file *file, fl_owner_t owner)
{
\tstruct watch *watch = file->private_data;

\tvfree(watch->progress);
\twatch->progress = NULL;
\treturn 0;
}

static const struct file_operations progress_fops = {
\t.flush = progress_flush,'
}
reported freed_at_close 'NULL pointer' $FILE 'READ_ONCE(watch'

wrong no_owner outlives
wrong_no_owner() {
	drop $FILE '.owner = THIS_MODULE'
}
reported no_owner 'a mapping keeps the module loaded'

wrong left_in_the_list outlives listing
wrong_left_in_the_list() {
	drop $FILE 'list_del('
}
reported left_in_the_list 'use after free' $FILE 'list_add_tail('

# It returns early from start, and stop unlocks all the same.
wrong stop_without_start listing
wrong_stop_without_start() {
	within $FILE files_start '\tmutex_lock(' \
		'\tif (list_empty(&watches))\n\t\treturn NULL;\n\tmutex_lock('
	within $FILE files_stop '(&watches_lock);' '(&watches_lock); /* stop */'
}
reported stop_without_start 'a lock that is not held' $FILE '/* stop */'

wrong store_takes_anything attributes
wrong_store_takes_anything() {
	replace $FILE 'kstrtouint(text, 10, &value)' 'sscanf(text, "%u", &value) != 1'
}

right by_faults
right_by_faults() {
	map_by_faults "$FITS"
}

# This one also prints the whole list in one call.
right by_number
right_by_number() {
	map_by_number "$FITS"
	remove $FILE files_start files_next files_stop
	replace $FILE 'static const struct seq_operations files_sops = {
\t.start = files_start,\n\t.next = files_next,\n\t.stop = files_stop,
\t.show = files_show,\n};\nDEFINE_SEQ_ATTRIBUTE' DEFINE_SHOW_ATTRIBUTE
	stub $FILE files_show 'struct watch *watch;

mutex_lock(&watches_lock);
list_for_each_entry(watch, &watches, link)
\tseq_printf(seq, "file %u: bound %u\\n", watch->number, watch->progress->bound);
mutex_unlock(&watches_lock);
return 0;'
}
