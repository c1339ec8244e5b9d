// SPDX-License-Identifier: GPL-2.0-only
/* Who sent which board when, and whether an answer agrees with that. */

#include <limits.h>
#include <stdatomic.h>

#include "ledger.h"

#define IN_FLIGHT ULONG_MAX

struct entry {
	struct truth truth;
	atomic_uint place;
	atomic_ulong sent_until;
};

struct ledger {
	atomic_ulong clock;
	atomic_ulong answers;
	unsigned int count;
	struct entry entries[MAX_WORKERS * BOARDS_EACH];
};

static struct ledger *ledger;

enum question {
	CHECK,
	GET_BOARD,
	SOLVE,
	REPORT,
	QUESTIONS
};

struct answer {
	enum question question;
	struct tileshift_check check;
	struct tileshift_board board;
	struct tileshift_solve solve;
	char report[REPORT_ROOM];
};

static bool is_new(const struct tileshift_board *board)
{
	unsigned int i;

	for (i = 0; i < ledger->count; i++)
		if (!memcmp(board, &ledger->entries[i].truth.board,
			    sizeof(*board)))
			return false;
	return true;
}

void ledger_init(unsigned int workers, uint64_t *seed)
{
	ledger = test_shared(sizeof(*ledger));
	ledger->clock = 1;

	while (ledger->count < workers * BOARDS_EACH) {
		unsigned int width = 2 + puzzle_random(seed, 4);
		unsigned int height = 3 + puzzle_random(seed, 3);
		struct tileshift_board goal, board;
		struct truth truth;

		goal = puzzle_goal("last", width, height);
		board = ledger->count % BOARDS_EACH ?
				puzzle_walk(&goal, 14, seed) :
				puzzle_shuffled(width, height, seed);
		if (ledger->count % BOARDS_EACH == 0 &&
		    puzzle_solvable(&board, &goal))
			continue;
		truth = truth_of(&board, &goal);
		if (is_new(&board) &&
		    (truth.length >= 0 || !truth.check.solvable))
			ledger->entries[ledger->count++].truth = truth;
	}
}

const struct truth *ledger_board(unsigned int worker, unsigned int which)
{
	return &ledger->entries[worker * BOARDS_EACH + which].truth;
}

unsigned long ledger_send(int fd, unsigned int place, unsigned int worker,
			  unsigned int which)
{
	struct entry *entry = &ledger->entries[worker * BOARDS_EACH + which];
	struct puzzle_text line = puzzle_text(&entry->truth.board);
	unsigned long before = ++ledger->clock;

	strcat(line.text, "\n");
	entry->place = place;
	entry->sent_until = IN_FLIGHT;
	EXPECT_EQ(TEMP_FAILURE_RETRY(device_try_write(fd, line.text)),
		  strlen(line.text));
	entry->sent_until = ++ledger->clock;
	return before;
}

static long try_asking(int fd, struct answer *answer)
{
	switch (answer->question) {
	case CHECK:
		return ioctl(fd, TILESHIFT_IOC_CHECK, &answer->check);
	case GET_BOARD:
		return ioctl(fd, TILESHIFT_IOC_GET_BOARD, &answer->board);
	case SOLVE:
		return ioctl(fd, TILESHIFT_IOC_SOLVE, &answer->solve);
	default:
		return read(fd, answer->report, sizeof(answer->report) - 1);
	}
}

static void ask(int fd, struct answer *answer, uint64_t *seed)
{
	memset(answer, 0, sizeof(*answer));
	answer->solve.timeout_ns = NO_TIMEOUT;
	answer->solve.heuristic = puzzle_random(seed, 3);
	answer->question = puzzle_random(seed, QUESTIONS);
	EXPECT_OK(TEMP_FAILURE_RETRY(try_asking(fd, answer)));
}

static bool solves(const struct tileshift_solve *solve,
		   const struct truth *truth)
{
	if (!truth->check.solvable)
		return solve->status == TILESHIFT_STATUS_UNSOLVABLE;
	return solve->status == TILESHIFT_STATUS_SOLVED &&
	       (int)solve->length == truth->length &&
	       puzzle_replays(&truth->board, &truth->goal, solve->slides,
			      solve->length);
}

static bool fits(const struct answer *answer, const struct truth *truth)
{
	switch (answer->question) {
	case CHECK:
		return !memcmp(&answer->check, &truth->check,
			       sizeof(truth->check));
	case GET_BOARD:
		return !memcmp(&answer->board, &truth->board,
			       sizeof(truth->board));
	case SOLVE:
		return solves(&answer->solve, truth);
	default:
		if (!strstr(answer->report, truth_report_head(truth)))
			return false;
		expect_true_report(answer->report, truth);
		return true;
	}
}

static void refuse(const struct answer *answer)
{
	static const char *const names[] = { "CHECK", "GET_BOARD", "SOLVE",
					     "read()" };

	FAIL("the answer to %s is not about a board that was sent\n%s",
	     names[answer->question], answer->report);
}

void ask_about(int fd, const struct truth *truth, uint64_t *seed)
{
	struct answer answer;

	ask(fd, &answer, seed);
	if (!fits(&answer, truth))
		refuse(&answer);
	ledger->answers++;
}

void ask_about_any(int fd, unsigned int place, unsigned long since,
		   uint64_t *seed)
{
	struct answer answer;
	unsigned int i;

	/* Another reader of the file may have had the report: ask again. */
	do {
		ask(fd, &answer, seed);
	} while (answer.question == REPORT && !*answer.report);

	for (i = 0; i < ledger->count; i++) {
		struct entry *entry = &ledger->entries[i];

		if (entry->sent_until > since && entry->place == place &&
		    fits(&answer, &entry->truth)) {
			ledger->answers++;
			return;
		}
	}
	refuse(&answer);
}

unsigned long ledger_answers(void)
{
	return ledger->answers;
}
