# SPDX-License-Identifier: GPL-2.0-only
#
# A second solver for 36-character levels, to check escape against.  It knows
# no pieces, only strings.  Each line is a level, and then moves to replay.
# Prints the fewest moves, or "none" and the number of positions.

function cell(level, i) {
	return substr(level, i + 1, 1)
}

function put(level, i, letter) {
	return substr(level, 1, i) letter substr(level, i + 2)
}

# The level with the piece moved one cell by step, or "" if it cannot be.
function shift(level, letter, step,    front, back) {
	match(level, letter ".*" letter)
	front = RSTART - 1
	back = front + RLENGTH - 1
	if ((back - front >= 6) != (step * step == 36))
		return ""
	if (step > 0) {
		back = front
		front += RLENGTH - 1
	}
	front += step
	if (front < 0 || front > 35 || cell(level, front) != "o" ||
	    (step * step == 1 && int(front / 6) != int(back / 6)))
		return ""
	return put(put(level, front, letter), back, "o")
}

function shortest(level,    head, tail, queue, depth, i, way, letter, to) {
	depth[queue[tail = 1] = level] = 0
	for (head = 1; head <= tail; head++) {
		level = queue[head]
		if (cell(level, 17) == "A")
			return depth[level]
		for (i = 65; i <= 90; i++) {
			if (!index(level, letter = sprintf("%c", i)))
				continue
			for (way in steps) {
				to = level
				while ((to = shift(to, letter, steps[way])) != "")
					if (!(to in depth))
						depth[queue[++tail] = to] = depth[level] + 1
			}
		}
	}
	return "none " tail
}

function escapes(level,    i, far) {
	for (i = 2; i <= NF; i++)
		for (far = substr($i, 3) + 0; far && level != ""; far--)
			level = shift(level, substr($i, 1, 1),
				      steps[substr($i, 2, 1)])
	return cell(level, 17) == "A"
}

BEGIN { steps["L"] = -1; steps["R"] = 1; steps["U"] = -6; steps["D"] = 6 }
{ print shortest($1) (NF > 1 && !escapes($1) ? ", but not by those moves" : "") }
