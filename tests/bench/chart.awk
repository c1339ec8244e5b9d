# SPDX-License-Identifier: GPL-2.0-only
#
# An SVG chart of the kernel's time against solution length, from the lines that
# table.awk describes.  A point is the geometric mean over five lengths.  It is
# left out if the search gave up on any of those boards, as it would flatter.

function x(slides) {
	return 70 + (slides - 10) * 8.5
}

# A microsecond at the bottom, and a second at the top.
function y(log10_ns) {
	return 340 - (log10_ns - 3) * 52
}

function label(left, top, anchor, colour, text) {
	printf "<text x='%.0f' y='%.0f' text-anchor='%s' fill='%s'>%s</text>\n",
	       left, top, anchor, colour, text
}

function axes(    i, names) {
	split("1 µs,10 µs,100 µs,1 ms,10 ms,100 ms,1 s", names, ",")
	for (i = 1; i <= 7; i++) {
		printf "<path d='M70 %.0fH580' stroke='#ddd'/>\n", y(i + 2)
		label(62, y(i + 2) + 4, "end", "#444", names[i])
	}
	for (i = 10; i <= 70; i += 10)
		label(x(i), 360, "middle", "#444", i)
	label(325, 382, "middle", "#444", "slides in the shortest solution")
}

function curve(name, colour,    band, board, count, sum, whole) {
	for (board in slides) {
		band = int(slides[board] / 5)
		count[band]++
		sum[band] += log_ns[name, board]
		whole[band] += solved[name, board]
	}
	printf "<polyline fill='none' stroke='%s' stroke-width='2' points='", colour
	for (band = 2; band < 14; band++) {
		if (count[band] < 3 || whole[band] < count[band])
			continue
		printf "%.0f,%.0f ", x(band * 5 + 2), y(sum[band] / count[band])
	}
	print "'/>"
}

$2 == "kernel" {
	if (!($1 in known))
		searches[known[$1] = ++searches_count] = $1
	if ($5 > slides[$4])
		slides[$4] = $5
	solved[$1, $4] = $6
	if ($3 == 1 || log($8) / log(10) < log_ns[$1, $4])
		log_ns[$1, $4] = log($8) / log(10)
}

END {
	split("#d55e00 #b8860b #009e73 #0072b2 #7b3294", colours, " ")
	print "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 620 395'"
	print " width='620' font-family='sans-serif' font-size='13'>"
	print "<title>Time to solve a 4x4 board, by solution length</title>"
	print "<rect width='620' height='395' fill='#fff'/>"
	axes()
	for (i = 1; i <= searches_count; i++) {
		curve(searches[i], colours[i])
		label(85, 28 + 17 * i, "start", colours[i], "— " searches[i])
	}
	print "</svg>"
}
