// SPDX-License-Identifier: GPL-2.0-only
/* Solve one board through the ioctls:  solve '1 2 3/4 0 6/7 5 8' */

#include <err.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <tileshift.h>

int main(int argc, char **argv)
{
	struct tileshift_solve solve = { 0 }; /* zero means the default */
	struct tileshift_fault fault;
	int fd;

	if (argc != 2)
		errx(2, "usage: solve BOARD");
	fd = open("/dev/tileshift", O_RDWR);
	if (fd < 0)
		err(4, "/dev/tileshift");

	/* Bad text fails the write; an unfinished board fails the ioctl. */
	if (dprintf(fd, "%s\n", argv[1]) < 0 ||
	    ioctl(fd, TILESHIFT_IOC_SOLVE, &solve)) {
		if (errno == EINVAL &&
		    !ioctl(fd, TILESHIFT_IOC_GET_FAULT, &fault))
			errx(2, "%s", fault.message);
		err(2, "cannot solve the board");
	}
	close(fd);

	if (solve.status == TILESHIFT_STATUS_UNSOLVABLE) {
		puts("unsolvable");
		return 1;
	}
	if (solve.status != TILESHIFT_STATUS_SOLVED) {
		printf("at least %u slides\n", solve.lower_bound);
		return 3;
	}
	printf("%u slides:", solve.length);
	for (unsigned int i = 0; i < solve.length; i++)
		printf(" %u", solve.slides[i]);
	putchar('\n');
	return 0;
}
