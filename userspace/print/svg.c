// SPDX-License-Identifier: GPL-2.0-only
/*
 * Boards as SVG pictures.
 *
 * Animations use SMIL and no script, so they also play as an image in a page.
 * A viewer that cannot animate shows the board as it starts.
 */

#include "svg.h"

/* Lengths in pixels: from one cell to the next, between tiles, and around. */
#define PITCH 64
#define SEAM 6
#define MARGIN 12
#define CAPTION 28

/* Time is counted in ticks.  A slide rests for the last of its ticks. */
#define TICK_SECONDS 0.1
#define SLIDE_TICKS 4
#define START_TICKS 10
#define END_TICKS 25

struct scene {
	FILE *out;
	const struct ts_board *board;
	const u8 *slides;
	size_t length;
};

static unsigned int span(unsigned int cells)
{
	return 2 * MARGIN + cells * PITCH - SEAM;
}

static void put_corner(const struct scene *scene, unsigned int cell)
{
	fprintf(scene->out, "%u %u",
		MARGIN + cell % scene->board->width * PITCH,
		MARGIN + cell / scene->board->width * PITCH);
}

static size_t slide_tick(size_t slide)
{
	return START_TICKS + slide * SLIDE_TICKS;
}

static size_t last_tick(const struct scene *scene)
{
	return slide_tick(scene->length) + END_TICKS;
}

/* SMIL gives each moment as a fraction of the whole. */
static void put_moment(const struct scene *scene, size_t tick)
{
	fprintf(scene->out, ";%.6f", (double)tick / last_tick(scene));
}

static void end_animation(const struct scene *scene)
{
	fprintf(scene->out, "\" dur=\"%.1fs\" repeatCount=\"indefinite\"/>",
		last_tick(scene) * TICK_SECONDS);
}

/*
 * List the positions of @tile: at the start, before and after each of its
 * slides, and at the end.
 */
static void put_places(const struct scene *scene, unsigned int tile)
{
	struct ts_board board = *scene->board;
	size_t slide;

	put_corner(scene, ts_board_find(&board, tile));
	for (slide = 0; slide < scene->length; slide++) {
		ts_board_slide(&board, scene->slides[slide]);
		if (scene->slides[slide] != tile)
			continue;
		fputc(';', scene->out);
		put_corner(scene, ts_board_find(&board, TILESHIFT_GAP));
		fputc(';', scene->out);
		put_corner(scene, ts_board_find(&board, tile));
	}
	fputc(';', scene->out);
	put_corner(scene, ts_board_find(&board, tile));
}

static void animate_tile(const struct scene *scene, unsigned int tile)
{
	size_t slide;

	fputs("<animateTransform attributeName=\"transform\"", scene->out);
	fputs(" type=\"translate\" values=\"", scene->out);
	put_places(scene, tile);
	fputs("\" keyTimes=\"0", scene->out);
	for (slide = 0; slide < scene->length; slide++) {
		if (scene->slides[slide] != tile)
			continue;
		put_moment(scene, slide_tick(slide));
		put_moment(scene, slide_tick(slide + 1) - 1);
	}
	fputs(";1", scene->out);
	end_animation(scene);
}

static void draw_tile(const struct scene *scene, unsigned int cell)
{
	unsigned int tile = scene->board->cells[cell];
	int side = PITCH - SEAM;

	fputs("<g transform=\"translate(", scene->out);
	put_corner(scene, cell);
	fprintf(scene->out,
		")\"><rect width=\"%d\" height=\"%d\" rx=\"7\" fill=\"#f6e7c8\"/>",
		side, side);
	fprintf(scene->out, "<text x=\"%d\" y=\"%d\" dy=\".35em\">%u</text>",
		side / 2, side / 2, tile);
	if (scene->length && memchr(scene->slides, tile, scene->length))
		animate_tile(scene, tile);
	fputs("</g>\n", scene->out);
}

static void begin_picture(const struct scene *scene, unsigned int extra_height)
{
	const struct ts_board *board = scene->board;
	unsigned int width = span(board->width);
	unsigned int height = span(board->height) + extra_height;
	char text[TS_BOARD_TEXT_SIZE];
	unsigned int cell;

	ts_board_format(board, text);
	fprintf(scene->out,
		"<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\"\n"
		" width=\"%u\" height=\"%u\" viewBox=\"0 0 %u %u\"\n"
		" font-family=\"sans-serif\" font-size=\"24\" font-weight=\"bold\"\n"
		" text-anchor=\"middle\" fill=\"#22303f\">\n"
		"<title>%s</title>\n"
		"<rect width=\"%u\" height=\"%u\" rx=\"14\" fill=\"#34495e\"/>\n",
		width, height, width, height, text, width, height);

	for (cell = 0; cell < ts_board_size(board); cell++)
		if (board->cells[cell] != TILESHIFT_GAP)
			draw_tile(scene, cell);
}

/* Begin a caption that shows from tick @from until tick @to. */
static void begin_caption(const struct scene *scene, size_t from, size_t to)
{
	fprintf(scene->out, "<text x=\"%u\" y=\"%u\" visibility=\"%s\">",
		span(scene->board->width) / 2,
		span(scene->board->height) + CAPTION / 2,
		from ? "hidden" : "visible");
	fputs("<animate attributeName=\"visibility\" calcMode=\"discrete\"",
	      scene->out);
	fputs(" values=\"hidden;visible;hidden\" keyTimes=\"0", scene->out);
	put_moment(scene, from);
	put_moment(scene, to);
	end_animation(scene);
}

static void draw_captions(const struct scene *scene)
{
	struct ts_board board = *scene->board;
	size_t length = scene->length;
	size_t slide;

	fputs("<g font-size=\"15\" fill=\"#f6e7c8\">\n", scene->out);
	begin_caption(scene, 0, length ? slide_tick(0) : last_tick(scene));
	fprintf(scene->out, "%zu slide%s</text>\n", length,
		length == 1 ? "" : "s");

	for (slide = 0; slide < length; slide++) {
		unsigned int tile = scene->slides[slide];

		begin_caption(scene, slide_tick(slide),
			      slide + 1 < length ? slide_tick(slide + 1) :
						   last_tick(scene));
		fprintf(scene->out, "%zu of %zu: %u%c</text>\n", slide + 1,
			length, tile, ts_board_slide(&board, tile));
	}
	fputs("</g>\n", scene->out);
}

void svg_board(FILE *out, const struct ts_board *board)
{
	const struct scene scene = { out, board, NULL, 0 };

	begin_picture(&scene, 0);
	fputs("</svg>\n", out);
}

void svg_solution(FILE *out, const struct ts_board *board, const u8 *slides,
		  size_t length)
{
	const struct scene scene = { out, board, slides, length };

	begin_picture(&scene, CAPTION);
	draw_captions(&scene);
	fputs("</svg>\n", out);
}
