// SPDX-License-Identifier: GPL-2.0-only
/*
 * Lab 10: two edu cards on one interrupt line.  The tests map the registers
 * too, to ring the doorbell and to see what the driver has really done.
 *
 * Nothing here uses the card's factorial.  QEMU computes that in a thread of
 * its own, in host time; transfers and the doorbell follow the guest's clock.
 */

#include <linux/pci_regs.h>
#include <poll.h>
#include <sys/mman.h>
#include <time.h>

#include "../../driver/edu.h"
#include "lab.h"
#include "support.h"
#include "task.h"

#define CARD_A "0000:00:04.0"
#define CARD_B "0000:00:08.0"
#define SYSFS "/sys/bus/pci/devices/%s/"
#define DRIVER "/sys/bus/pci/drivers/edu/%s"
#define NODE "/dev/edu-%s"

#define PAGE 4096
#define TRANSFER_MS 100

/* Open the path that @format makes of @name. */
static int try_open(const char *format, const char *name, int flags)
{
	char path[128];

	snprintf(path, sizeof(path), format, name);
	return open(path, flags);
}

static int must_open(const char *format, const char *name, int flags)
{
	int fd = try_open(format, name, flags);

	if (fd < 0) {
		test_input(format, name);
		FAIL("expected: a file to open\ngot:      %m");
	}
	return fd;
}

static long now_ms(void)
{
	return task_now_ns() / MILLISECOND;
}

/* The hardware's side. */

static uint32_t *registers(const char *card)
{
	int fd = must_open(SYSFS "resource0", card, O_RDWR);
	void *page = mmap(NULL, PAGE, PROT_READ | PROT_WRITE, MAP_SHARED, fd,
			  0);

	EXPECT(page != MAP_FAILED);
	close(fd);
	return page;
}

static uint32_t get(uint32_t *regs, int offset)
{
	return __atomic_load_n(regs + offset / 4, __ATOMIC_SEQ_CST);
}

static void set(uint32_t *regs, int offset, uint32_t value)
{
	__atomic_store_n(regs + offset / 4, value, __ATOMIC_RELEASE);
}

static void ring(const char *card)
{
	set(registers(card), EDU_IRQ_RAISE, EDU_IRQ_DOORBELL);
	pause_ms(20);
}

static uint16_t pci_command(const char *card)
{
	int fd = must_open(SYSFS "config", card, O_RDONLY);
	uint16_t command;

	EXPECT_EQ(pread(fd, &command, 2, PCI_COMMAND), 2);
	close(fd);
	return command;
}

static void set_pci_command(const char *card, uint16_t command)
{
	int fd = must_open(SYSFS "config", card, O_WRONLY);

	EXPECT_EQ(pwrite(fd, &command, 2, PCI_COMMAND), 2);
	close(fd);
}

static uint32_t physical_address(void *page)
{
	int fd = must_open("/proc/%s/pagemap", "self", O_RDONLY);
	uint64_t entry;

	EXPECT_EQ(pread(fd, &entry, 8, (uintptr_t)page / PAGE * 8), 8);
	close(fd);
	return entry * PAGE;
}

/* Copy all of the card's memory to or from @bytes, behind the driver's back. */
static void own_transfer(const char *card, int direction, char *bytes)
{
	char *page = memcpy(test_shared(PAGE), bytes, EDU_MEMORY_SIZE);
	uint32_t *regs = registers(card), host = physical_address(page);

	if (!(pci_command(card) & PCI_COMMAND_MASTER))
		FAIL("the card is not a bus master, so it cannot do DMA");
	set(regs, EDU_DMA_SOURCE, direction ? EDU_MEMORY : host);
	set(regs, EDU_DMA_DESTINATION, direction ? host : EDU_MEMORY);
	set(regs, EDU_DMA_COUNT, EDU_MEMORY_SIZE);
	set(regs, EDU_DMA_COMMAND, EDU_DMA_RUN | direction);
	pause_ms(TRANSFER_MS + 20);
	memcpy(bytes, page, EDU_MEMORY_SIZE);
}

/* A card is not reset with the module, so leave nothing for the next test. */
static void __attribute__((destructor)) quiet_cards(void)
{
	static const char *const cards[] = { CARD_A, CARD_B };
	unsigned int i;

	if (try_open(SYSFS, CARD_A, O_RDONLY) < 0)
		return;
	pause_ms(TRANSFER_MS + 20);
	for (i = 0; i < ARRAY_SIZE(cards); i++) {
		set(registers(cards[i]), EDU_IRQ_ACK, ~0);
		set_pci_command(cards[i], pci_command(cards[i]) &
						  ~PCI_COMMAND_INTX_DISABLE);
	}
}

/* The driver's side. */

static int card_open(const char *card)
{
	return must_open(NODE, card, O_RDWR);
}

/* @verb is "bind" or "unbind". */
static void driver_do(const char *verb, const char *card)
{
	int fd = must_open(DRIVER, verb, O_WRONLY);

	test_input("echo %s >" DRIVER, card, verb);
	EXPECT_OK(write(fd, card, strlen(card)));
	close(fd);
}

static const char *rings(const char *card)
{
	return device_report(must_open(SYSFS "rings", card, O_RDONLY));
}

/* In /proc/iomem, a claim is a second line with the addresses of the card's. */
static bool claimed(const char *card)
{
	const char *text = device_report(must_open("/proc/%s", "iomem", 0));
	const char *name = strstr(text, card);
	const int range = strlen("fea00000-feafffff : ");

	EXPECT(name);
	return memmem(name, strlen(name), name - range, range);
}

static void expect_round_trip(int fd, const char *text)
{
	ssize_t size = strlen(text) + 1;
	char back[EDU_MEMORY_SIZE] = "";

	test_input("%s", text);
	EXPECT_EQ(pwrite(fd, text, size, 0), size);
	EXPECT_EQ(pread(fd, back, size, 0), size);
	EXPECT_STR(back, text);
}

static void fill_randomly(char *bytes, size_t count, uint64_t *seed)
{
	while (count--)
		*bytes++ = 'a' + puzzle_random(seed, 26);
}

TEST(probe)
{
	lab_rule("both cards are bound and enabled, with BAR 0 claimed");
	must_open(DRIVER, CARD_A, O_RDONLY);
	must_open(DRIVER, CARD_B, O_RDONLY);
	EXPECT_STR(device_report(must_open(SYSFS "enable", CARD_A, 0)), "1\n");
	EXPECT(claimed(CARD_A) && claimed(CARD_B));

	lab_rule("unbinding undoes all that probe did");
	driver_do("unbind", CARD_A);
	EXPECT_STR(device_report(must_open(SYSFS "enable", CARD_A, 0)), "0\n");
	EXPECT(!claimed(CARD_A) && claimed(CARD_B));

	lab_rule("a card can be bound again");
	driver_do("bind", CARD_A);
	EXPECT(claimed(CARD_A));
}

TEST(doorbell)
{
	lab_rule("each card has a file, rings, which starts at 0");
	EXPECT_STR(rings(CARD_A), "0\n");
	lab_rule("each ring is acknowledged, and counted for its own card");
	ring(CARD_A);
	ring(CARD_B);
	ring(CARD_A);
	EXPECT_EQ(get(registers(CARD_A), EDU_IRQ_STATUS), 0);
	EXPECT_STR(rings(CARD_A), "2\n");
	EXPECT_STR(rings(CARD_B), "1\n");

	lab_rule("a ring from before the card was bound does not count");
	driver_do("unbind", CARD_A);
	driver_do("unbind", CARD_B);
	ring(CARD_A);
	driver_do("bind", CARD_A);
	pause_ms(20);
	EXPECT_STR(rings(CARD_A), "0\n");
	ring(CARD_A);
	EXPECT_STR(rings(CARD_A), "1\n");
}

static void *ring_later(void *card)
{
	pause_ms(30);
	ring(card);
	return NULL;
}

TEST(notify)
{
	struct pollfd watch = { must_open(SYSFS "rings", CARD_A, O_RDONLY),
				POLLPRI, 0 };

	EXPECT_STR(device_report(watch.fd), "0\n");
	lab_rule("the other card's ring does not wake a poll() on rings");
	start_thread(ring_later, CARD_B);
	EXPECT_EQ(poll(&watch, 1, 200), 0);

	lab_rule("a ring wakes a poll() on its card's rings");
	start_thread(ring_later, CARD_A);
	EXPECT_EQ(poll(&watch, 1, 200), 1);
	EXPECT_STR(rings(CARD_A), "1\n");
}

static long busy_ms(void)
{
	return clock() / (CLOCKS_PER_SEC / 1000);
}

TEST(transfer)
{
	char expected[EDU_MEMORY_SIZE], got[2 * EDU_MEMORY_SIZE] = "";
	void *unmapped = before_unmapped_page(0);
	int fd = card_open(CARD_A);
	uint64_t seed = lab_seed();
	long processor_ms, waited_ms;

	lab_rule("read() gives the card's memory, from the file's position");
	fill_randomly(expected, EDU_MEMORY_SIZE, &seed);
	own_transfer(CARD_A, 0, expected);
	EXPECT_EQ(read(fd, got, 24), 24);
	EXPECT_EQ(read(fd, got + 24, EDU_MEMORY_SIZE), EDU_MEMORY_SIZE - 24);
	EXPECT_BYTES(got, expected, EDU_MEMORY_SIZE);
	EXPECT_EQ(read(fd, got, 1), 0);

	lab_rule("write() changes the card's memory, up to its end");
	fd = card_open(CARD_A);
	fill_randomly(expected, 30, &seed);
	processor_ms = -busy_ms();
	EXPECT_EQ(write(fd, expected, 10), 10);
	EXPECT_EQ(write(fd, expected + 10, 20), 20);
	processor_ms += busy_ms();
	memcpy(expected + EDU_MEMORY_SIZE - 4, "last", 4);
	EXPECT_EQ(pwrite(fd, "last of all", 11, EDU_MEMORY_SIZE - 4), 4);
	own_transfer(CARD_A, EDU_DMA_FROM_CARD, got);
	EXPECT_BYTES(got, expected, EDU_MEMORY_SIZE);
	lab_rule("a task sleeps while it waits for the card");
	EXPECT_LE(processor_ms, TRANSFER_MS);

	lab_rule("a count of zero, or a call at the end, starts no transfer");
	waited_ms = -now_ms();
	EXPECT_EQ(read(fd, got, 0), 0);
	EXPECT_EQ(write(fd, got, 0), 0);
	EXPECT_EQ(pread(fd, got, 1, 1LL << 32), 0);
	EXPECT_ERRNO(pwrite(fd, got, 1, EDU_MEMORY_SIZE), ENOSPC);
	waited_ms += now_ms();
	EXPECT_LE(waited_ms, TRANSFER_MS / 2);

	lab_rule("a bad pointer is EFAULT, and does no harm");
	EXPECT_ERRNO(read(fd, unmapped, 8), EFAULT);
	EXPECT_ERRNO(write(fd, unmapped, 8), EFAULT);
	expect_round_trip(fd, BOARD_C);
}

struct writer {
	const char *card;
	const char *text;
	off_t offset;
};

static void *write_and_check(void *argument)
{
	const struct writer *writer = argument;
	int fd = card_open(writer->card);
	ssize_t size = strlen(writer->text);
	char back[64] = "";

	EXPECT_EQ(pwrite(fd, writer->text, size, writer->offset), size);
	EXPECT_EQ(pread(fd, back, size, writer->offset), size);
	EXPECT_STR(back, writer->text);
	return NULL;
}

TEST(crowd)
{
	struct writer writers[] = { { CARD_A, BOARD_A, 0 },
				    { CARD_B, BOARD_B, 0 },
				    { CARD_A, BOARD_DEEP, 500 } };
	pthread_t threads[ARRAY_SIZE(writers)];
	unsigned int i;

	lab_rule("a ring does not end a transfer");
	start_thread(ring_later, CARD_A);
	device_write(card_open(CARD_A), BOARD_C);
	EXPECT_EQ(get(registers(CARD_A), EDU_DMA_COMMAND) & EDU_DMA_RUN, 0);

	lab_rule("any number of threads may use the cards at once");
	for (i = 0; i < ARRAY_SIZE(writers); i++) {
		threads[i] = start_thread(write_and_check, &writers[i]);
		pause_ms(20);
	}
	for (i = 0; i < ARRAY_SIZE(writers); i++)
		EXPECT_EQ(pthread_join(threads[i], NULL), 0);

	lab_rule("the end of a transfer is not a ring");
	EXPECT_STR(rings(CARD_A), "1\n");
	EXPECT_STR(rings(CARD_B), "0\n");
}

TEST(silent_card)
{
	char bytes[EDU_MEMORY_SIZE] = "";
	uint16_t command = pci_command(CARD_A);
	int fd = card_open(CARD_A);
	long waited_ms;

	/* An MSI is a write by the card, so only a bus master can send one. */
	lab_rule("with no interrupt, a transfer times out after a second");
	set_pci_command(CARD_A, (command | PCI_COMMAND_INTX_DISABLE) &
					~PCI_COMMAND_MASTER);
	waited_ms = -now_ms();
	EXPECT_ERRNO(read(fd, bytes, 8), ETIMEDOUT);
	waited_ms += now_ms();
	EXPECT_GE(waited_ms, 900);
	EXPECT_LE(waited_ms, 1500);

	lab_rule("an interrupt that comes late does not end the next transfer");
	set_pci_command(CARD_A, command);
	pause_ms(20);
	device_write(fd, BOARD_C);
	EXPECT_EQ(get(registers(CARD_A), EDU_DMA_COMMAND) & EDU_DMA_RUN, 0);
	own_transfer(CARD_A, EDU_DMA_FROM_CARD, bytes);
	EXPECT_BYTES(bytes, BOARD_C, strlen(BOARD_C));
}

TEST(unbind_open)
{
	int old = card_open(CARD_A);
	char byte = 0;

	lab_rule("once its card is unbound, an open file gives ENODEV");
	driver_do("unbind", CARD_A);
	EXPECT_ERRNO(try_open(NODE, CARD_A, O_RDWR), ENOENT);
	EXPECT_ERRNO(read(old, &byte, 1), ENODEV);
	EXPECT_ERRNO(write(old, &byte, 1), ENODEV);
	expect_round_trip(card_open(CARD_B), BOARD_B);

	lab_rule("it still does when the card is bound again");
	driver_do("bind", CARD_A);
	expect_round_trip(card_open(CARD_A), BOARD_C);
	EXPECT_ERRNO(read(old, &byte, 1), ENODEV);
	EXPECT_OK(close(old));
}

static void *write_board(void *fd)
{
	device_write(*(int *)fd, BOARD_C);
	return NULL;
}

TEST(unbind_busy)
{
	uint32_t *regs = registers(CARD_A);
	int fd = card_open(CARD_A);
	pthread_t writer = start_thread(write_board, &fd);

	pause_ms(20);
	lab_rule("unbinding waits for a transfer, whose call succeeds");
	driver_do("unbind", CARD_A);
	EXPECT_EQ(get(regs, EDU_DMA_COMMAND) & EDU_DMA_RUN, 0);
	EXPECT_EQ(pthread_join(writer, NULL), 0);
}
