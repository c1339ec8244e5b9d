// SPDX-License-Identifier: GPL-2.0-only
/* What the device should hold after any series of calls. */

#include "model.h"

static struct ts_reading last_boards[MODEL_USERS];

void model_open(struct model *file, int flags, unsigned int user)
{
	memset(file, 0, sizeof(*file));
	file->mode = flags & O_ACCMODE;
	file->user = user;
	file->reading = last_boards[user];
	if (file->mode == O_WRONLY && (flags & O_TRUNC))
		memset(&last_boards[user], 0, sizeof(*last_boards));
}

static void forget_answers(struct model *file)
{
	file->heuristic = 0;
	file->report[0] = '\0';
}

int model_write(struct model *file, const char *text, size_t count)
{
	struct ts_parser copy;
	int err;

	if (file->mode == O_RDONLY)
		return -EBADF;
	if (!count)
		return 0;

	forget_answers(file);
	file->in_text = true;
	err = ts_parser_feed(&file->parser, text, count);
	copy = file->parser;
	if (file->mode == O_WRONLY)
		ts_parser_end(&copy, &last_boards[file->user]);
	return err;
}

static void end_text(struct model *file)
{
	if (file->in_text)
		ts_parser_end(&file->parser, &file->reading);
	file->in_text = false;
}

int model_board(struct model *file, struct tileshift_board *board)
{
	const struct ts_board *held = &file->reading.board;

	end_text(file);
	memset(board, 0, sizeof(*board));
	board->width = held->width;
	board->height = held->height;
	memcpy(board->cells, held->cells, ts_board_size(held));
	if (file->reading.fault.code)
		return -EINVAL;
	return held->width ? 0 : -ENODATA;
}

static bool goal_misfits(const struct model *file)
{
	return file->goal.width &&
	       (file->goal.width != file->reading.board.width ||
		file->goal.height != file->reading.board.height);
}

int model_puzzle(struct model *file, struct truth *truth)
{
	struct tileshift_board board, goal = file->goal;
	int error = model_board(file, &board);

	if (error || goal_misfits(file))
		return error ?: -EINVAL;
	if (!goal.width)
		goal = puzzle_goal("last", board.width, board.height);
	*truth = truth_of(&board, &goal);
	return 0;
}

int model_fault(struct model *file, struct tileshift_fault *fault)
{
	struct tileshift_board board;
	int error = model_board(file, &board);

	memset(fault, 0, sizeof(*fault));
	fault->code = file->reading.fault.code;
	fault->line = file->reading.fault.line;
	fault->tile = file->reading.fault.tile;
	strcpy(fault->message, file->reading.fault.message);
	if (!error && goal_misfits(file)) {
		fault->code = TILESHIFT_FAULT_GOAL_SIZE;
		sprintf(fault->message,
			"the board is %ux%u, but the goal is %ux%u",
			board.width, board.height, file->goal.width,
			file->goal.height);
	}
	return error == -ENODATA ? error : 0;
}

void model_set_goal(struct model *file, const struct tileshift_board *goal)
{
	end_text(file);
	forget_answers(file);
	file->goal = *goal;
}

unsigned int model_search(struct model *file, unsigned int wanted)
{
	const struct ts_board *board = &file->reading.board;

	if (wanted == TILESHIFT_HEURISTIC_AUTO)
		wanted = ts_board_size(board) <= 16 ?
				 TILESHIFT_HEURISTIC_TABLES :
				 TILESHIFT_HEURISTIC_LINEAR_CONFLICT;
	if (wanted != file->heuristic) {
		file->heuristic = wanted;
		file->nodes = 0;
		file->nodes_exact = true;
		file->bound = 0;
	}
	return wanted;
}
