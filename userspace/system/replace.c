// SPDX-License-Identifier: GPL-2.0-only
/*
 * Writing a file so that a failure leaves the old one as it was: write a draft
 * in the same directory, and then rename() it, which is one step.
 */

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "replace.h"

/* Remove the draft, keeping errno.  Returns false. */
static bool discard(const struct replacement *file)
{
	int error = errno;

	if (file->draft[0])
		unlink(file->draft);
	errno = error;
	return false;
}

/* Give the draft the owner and mode of @old, or given NULL, of any new file. */
static bool copy_permissions(int fd, const struct stat *old)
{
	mode_t mask = umask(0);

	umask(mask);
	/*
	 * Only an I/O error counts as failure.  Refusals are normal: only root
	 * may give a file away, and FAT has neither owners nor modes.
	 */
	if (old && fchown(fd, old->st_uid, old->st_gid) && errno == EIO)
		return false;
	return !fchmod(fd, old ? old->st_mode & 0777 : 0666 & ~mask) ||
	       errno != EIO;
}

static bool open_draft(struct replacement *file, const struct stat *old)
{
	const char *slash = strrchr(file->target, '/');
	int directory = slash ? slash + 1 - file->target : 0, fd;

	/* If the path is cut short here, mkstemp() refuses it. */
	snprintf(file->draft, sizeof(file->draft), "%.*s.tileshift-XXXXXX",
		 directory, file->target);
	fd = mkstemp(file->draft);
	if (fd < 0)
		return false;
	file->out = copy_permissions(fd, old) ? fdopen(fd, "w") : NULL;
	if (file->out)
		return true;
	close(fd);
	return discard(file);
}

bool replace_begin(struct replacement *file, const char *path)
{
	struct stat old;

	file->draft[0] = '\0';
	if (lstat(path, &old)) {
		snprintf(file->target, sizeof(file->target), "%s", path);
		return errno == ENOENT && open_draft(file, NULL);
	}

	/* Of a symbolic link, it is the file at the far end that is replaced. */
	if (realpath(path, file->target) && !stat(path, &old) &&
	    S_ISREG(old.st_mode))
		return !access(path, W_OK) && open_draft(file, &old);

	/* A pipe, a device or a link to nothing has no contents to lose. */
	file->out = fopen(path, "w");
	return file->out;
}

bool replace_end(struct replacement *file)
{
	bool whole = !fflush(file->out) && !ferror(file->out);

	/* Without fsync(), a power cut could keep the name but not the data. */
	if (whole && file->draft[0])
		whole = !fsync(fileno(file->out));
	if (fclose(file->out) || !whole)
		return discard(file);
	return !file->draft[0] || !rename(file->draft, file->target) ||
	       discard(file);
}
