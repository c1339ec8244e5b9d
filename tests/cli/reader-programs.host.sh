#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# Lines of a program, and lists that a program saves with a cell on each line.

. tests/cli/reader.sh

wide='4 1 2/0 5 3'
reads "NumPy's reshape as a function" "$wide" 'b = np.reshape([4,1,2,0,5,3], (2, 3))'
reads 'it among other boards' "$a;$b" "np.reshape([$ca], (3, 3))\n[$cb]"
reads 'a board after a reshape on its line' "$a;$b" \
	"[np.array([$ca]).reshape(3, 3), np.array([$cb]).reshape((3, 3))]"
keeps "R's 16 cells with one side" '' "m <- matrix(c(${f15// /,}), nrow = 2, byrow = TRUE)"
keeps "the columns of R's data frame" '' 'd <- data.frame(a = c(4,1,3), b = c(7,0,5), c = c(8,2,6))'
reads 'a call after a reshape' "$wide" 'np.array([4,1,2,0,5,3]).reshape(2, 3).tolist()'

while IFS= read -r text; do
	refuses "the order of $text" "line 1: $reordered;$b" "$text\n$b"
done <<END
A = reshape([$fa], 3, 3)
m <- matrix(c($ca), nrow = 3)
m <- matrix(c($ca), nrow = 3, byrow = FALSE)
m <- matrix(c(4,1,3,\n  7,0,5,\n  8,2,6), nrow = 3)
m <- matrix(data = c($ca), nrow = 3)
m <- t(rbind(c(4,1,3), c(7,0,5), c(8,2,6)))
m<-t(rbind(c(4,1,3), c(7,0,5), c(8,2,6)))
rbind(c(4,1,3), c(7,0,5), c(8,2,6)) |> t()
do.call(cbind, list(c(4,1,3), c(7,0,5), c(8,2,6)))
matrix(data=c($ca),nrow=3)
m <- matrix(c(4,1,3,\n  7,0,5,\n  8,2,6),\n  nrow = 3)
m <- matrix(c($ca),\n  3, 3)
m <- t(matrix(c($ca), nrow = 3, byrow = TRUE))
t <- matrix(c($ca), nrow = 3)
\tmatrix(c($ca), nrow = 3)
solve(base::matrix(c($ca), nrow = 3), verbose = TRUE)
print(matrix(c($ca), nrow = 3))
m <- matrix (c(4,1,3,\n7,0,5,\n8,2,6), nrow = 3)
b = torch.tensor([[4,1,3], [7,0,5], [8,2,6]]).t()
m <- matrix(c(4,1,3,\n7,0,5,\n8,2,6),nrow=3);
m <- cbind(c(4,1,3),\n  c(7,0,5),\n  c(8,2,6))
A = [4 1 3; 7 0 5; 8 2 6]';
b = np.array([[4,1,3],[7,0,5],[8,2,6]]).T
b = np.array([[4,1,3],\n  [7,0,5],\n  [8,2,6]]).transpose()
b = np.array([$ca]).reshape(3, 3, order='F')
A = [4 1 3;\n7 0 5;\n8 2 6]';
b = np.transpose(np.array([[4,1,3],[7,0,5],[8,2,6]]))
b = [$ca][::-1]
b = list(reversed([$ca]))
END
while IFS= read -r text; do
	reads "the order of $text" "$a" "$text"
done <<END
m <- matrix(c($ca), nrow = 3, byrow = TRUE)
m <- t(matrix(c(4,1,3,\n  7,0,5,\n  8,2,6), nrow = 3))
solve(matrix(c($ca), nrow = 3, byrow = TRUE), verbose = TRUE)
m <- matrix(byrow = TRUE, c(4,1,3,\n  7,0,5,\n  8,2,6), nrow = 3)
m <- matrix(c(4,1,3,\n  7,0,5,\n  8,2,6), nrow = 3, by = T)
m <- matrix(\n  c($ca),\n  nrow = 3,\n  byrow = TRUE\n)
m <- rbind(c(4,1,3),\n  c(7,0,5),\n  c(8,2,6))
list(c(4,1,3), c(7,0,5), c(8,2,6))
d <- data.frame(start = c($ca))
b = Board([[4,1,3],\n[7,0,5],\n[8,2,6]], nrow=3)
b = Board(tiles=($ca), nrows=3, ncols=3)
results <- data.frame(\n  name = character()\n)\nstart <- c($ca)
b = '[$ca]'
m <- matrix(c($ca),\n  nrow = 3, byrow = TRUE)
b = '[[4,1,3],\n[7,0,5],\n[8,2,6]]'
path = list(reversed(solve([$ca])))
var b = new[] {$ca}.ToArray();
for row in reversed(rows):\n    pass\nb = [$ca]
END

while IFS= read -r text; do
	reads "the records $text" "$a;$b" "$text"
done <<END
[([$ca], 8), ([$cb], 2)]
TESTS = [\n    ("case 1", [$ca], 8),\n    ("case 2", [[1,2,3],[4,0,6],[7,5,8]], 2),\n]
[(8, [$ca]), (2, [$cb])]
[("413705826", 8), ('123406758', 2)]
[["$fa",8,0.012],["$fb",2,0.001]]
solve([$ca], 30, goal=GOAL)\nsolve([$cb], 30, goal=GOAL)
END
refuses 'a record whose numbers may be its sides' \
	'line 1: this can be 4x4, or have the sides 2 and 8 that stand near it; --size settles it' "Board([$f15], 2, 8)"
reads 'a row that lacks its brackets' '1 2 3/4 5 0/7 8 6' '[[1,2,3],[4,5,0],7,8,6]'
check_equal 'warns of a 2x2 that may be moves' \
	"$a;line 2: this is read as a 2x2; if it is some other list, such as of moves, take it out;0 3/1 2;0" \
	"$(outcome "$a\nActions: [0, 3, 1, 2]")"
check_contains 'and of one above a larger board' 'line 1: this is read as a 2x2' "$(outcome "seeds = [0, 1, 2, 3]\n$a")"
check_contains 'and of one in JSON' 'line 1: this is read as a 2x2' "$(outcome "{\"obs\":[$ca],\"legal\":[0,1,2,3]}")"
reads 'without a warning one that is called a board' "1 0/2 3;$a" "board = [1, 0, 2, 3]\n$a"
for text in "${fa// /-}" 413-705-826 "name,board\neasy,${fa// /-}" "{\"board\":\"${fa// /-}\"}"; do
	reads "the dashes of $text" "$a" "$text"
done

cells=${fa// /\\n}
reads 'a cell a line' "$a" "$cells"
reads 'it below a side, and a second board' "$a;$b" "3\n$cells\n\n3\n${fb// /\\n}"
reads 'it as savetxt() writes it' "$a" "${fa// /.000000000000000000e+00\\n}.000000000000000000e+00\r\n"
reads "PyYAML's flat list" "$a" "---\ntiles:\n- ${fa// /\\n- }\n...\n"
reads 'it with a size' "$wide" 'cols: 3\nrows: 2\ntiles:\n- 4\n- 1\n- 2\n- null\n- 5\n- 3'
reads 'a 2x2 that it names' '1 2/3 0' 'board:\n- 1\n- 2\n- 3\n- 0'
reads "PyYAML's rows" "$wide" '- - 4\n  - 1\n  - 2\n- - 0\n  - 5\n  - 3'
reads "PyYAML's batch of flat boards" "$a;$b" "- - ${fa// /\\n  - }\n- - ${fb// /\\n  - }"
reads "PyYAML's batch of grids" '1 2/3 0;1 2/0 3' \
	'- - - 1\n    - 2\n  - - 3\n    - 0\n- - - 1\n    - 2\n  - - 0\n    - 3'
refuses 'a slip in such a list, at its first line' \
	"line 2: read as 3x3: tile 2 appears twice; tile 6 is missing;$b" "Start\n${cells/6/2}\n\n$b"
keeps "a listing's margin" "$a" "1\n2\n3\n4\n5\n6\n7\n8\n9\nb = [$ca]"
twice='line 1: two JSON members have the same name; only the last is read'
reads 'a repeated name, with a warning' "$twice;$b" "{\"board\":[$ca],\"board\":[$cb],\"url\":\"file:///\"}"
reads 'a repeated name further down, with a warning' "$twice;$b" \
	"{\"cases\":{\"easy\":\"$a\",\n\"easy\":\"$b\"}}"
reads 'a repeated name that loses no board' "$a" "{\"note\":\"2024-01-05\",\"note\":2,\"board\":[$ca]}"
reads 'a comment after a tab' "$a" "{\n\t// created: 2024-03-15\n\t\"board\":[$ca]}"
reads 'a member that is switched off' "$a" "{\"board\":[$ca], //\"board\":[$cb],\n\"id\":1}"
reads 'a board beside the size of a picture' "$a" "{\"board\":[$ca],\"dimensions\":\"100x100\"}"
reads 'a number in a comment of C' "$a;$b" "int b[2][9] = {\n{$ca}, // 27\n{$cb}, // 19\n};"
reads 'a log of keys and values' "$a;$b" "run=1 board=413705826 len=8\nrun=2 depth=2 state=$fb"
reads 'a size among such keys' '4 1 2/0 5 3' 'id=1 rows=2 cols=3 board=4 1 2 0 5 3'
keeps 'a board that is cut short among such keys' "$a" 'run=1 board=413705826\nrun=2 board=12340'
keeps 'keys that may give the size' '' "m=2 n=8 $f15"
for keys in cols=8 'rows=2 cols=8' size=8x2 'id=1 size=8x2 board=' 'cols: 8' 'width: 8,' \
	'size: 8x2' 'rows: 2, cols: 8, tiles:' 'Size: 8x2; Board:'; do
	reads "the size in $keys on the line of its board" '5 1 2 3 6 0 7 4/9 10 11 8 13 14 15 12' "$keys $f15"
done
for text in 'id: 7, state: 413705826, cost: 8' id=7,state=413705826,cost=8 "Case: 1 Board: $fa"; do
	reads "keys before the board's key in $text" "$a" "$text"
done
for key in rows= 'rows: '; do
	reads "a first tile after $key as no size" '8 1 2/3 4 5/6 7 0' "${key}8 1 2/3 4 5/6 7 0"
done
reads 'packed rows after a command' "$a" 'setState 413 7b5 826\nprintState' --gap b
refuses 'a letter for the gap there, and blames it' \
	'line 1: read as 3x3: tile 11 is too large; there is no gap (write it as 0 or _); if a letter is the gap, use --gap' \
	'setState 413 7b5 826'
keeps 'a board that is cut short before another key' "$a" 'id: 7, state: 413705826, cost: 8\nid: 8, state: 41370, cost: 8'
reads 'a string of C++' "$a;$b" 'std::string start = "413705826";\nconst std::string other = "123406758";'
for mark in '# ' '// ' '//' '% '; do
	text="${mark}goal = [0,1,2,3,4,5,6,7,8]\n${mark}start = [$ca]\n\nstart = [$cb]"
	check_equal "passes over two lines that '$mark' switches off" '1 2 3/4 5 6/7 8 0 (last)' "$(goals "$text")"
	reads "no call that '$mark' switches off" "$b" "${mark}var s = new State([$ca]);\nvar s = new State([$cb]);"
done
check_equal 'uses a goal in a comment above another' "$b (custom)" "$(goals "# goal = [$cb]\n# easy\n$fa")"
reads 'no row of a list that is switched off' "$b" "// int a[3][3] = {{4,1,3},\n// {7,0,5},\n// {8,2,6}};\nint b[] = {$cb};"
check_equal 'takes a goal from a call of C++' "$b (custom)" \
	"$(goals "auto start = std::to_array({$ca});\nauto goal = std::to_array({$cb});")"
for text in 'tests = ["413705826", "123406758"]' "const tests = [\n\t'$fa', # hard\n\t'$fb',\n];" \
	"tests: list[str] = [\"$a\", \"$b\"]" 'tests = {\n "hard": "413705826",\n "easy": "123406758",\n}' \
	"tests = [{'board': '$a'}, {'board': '$b'}]"; do
	reads "the strings in $text" "$a;$b" "$text"
done
check_equal 'takes the goal from a dictionary of strings' "$b (custom)" "$(goals "case = {'start': '$a', 'goal': '$b'}")"
keeps 'a string that is cut short' "$a;$b" 'tests = ["413705826", "4137058", "123406758"]'
for name in goals ends; do
	check_contains "warns of a list of $name" 'line 2: this board is judged as a puzzle' \
		"$(warning "starts = [[$ca], [$ca]]\n$name = [[$cb], [$cb]]")"
done
reads 'a string beside its date as a record' "$a" 'test = ["413705826", "2026-03-07"]'
reads 'a number after // as a comment' "$a;$b" "4 1 3\n7 0 5\n8 2 6 // 8\n\n$fb // 2"
keeps 'a short last row after //' '' '1 2 3 // 4 5 0 // 7'
reads 'no strings that are switched off' "$b" "// old = ['$a', '$a'];\nstart = [$cb];"
reads 'one record in a list' "$a" '[[1,"413705826"]]'
for goal in final_state to; do
	check_equal "takes $goal before the start in each record of YAML" "$b (custom);$a (custom)" \
		"$(goals "- $goal: [$cb]\n  start: [$ca]\n- $goal: [$ca]\n  start: [$cb]")"
done
check_equal 'takes an oblong goal that comes before its size' '4 1 2/0 5 3 (custom)' \
	"$(goals '- end: [4,1,2,0,5,3]\n  rows: 2\n  cols: 3\n  start: [1,2,3,4,5,0]')"
for text in 'String[] tests = {"413705826", "123406758"};' 'tests = [\n "413705826"\n "123406758",\n]' \
	'int main() {\n  string a = "413705826";\n  string b = "123406758";\n}' \
	'p = [\n { name = "hard", start = "413705826" },\n { name = "easy", start = "123406758" },\n]' \
	"tests = {'easy': [$ca], 'scrambled': [$cb]}"; do
	reads "every board of $text" "$a;$b" "$text"
done
check_equal 'takes the goal from a record of YAML on one line' "$b (custom)" "$(goals "- {goal: '123406758', start: '413705826'}")"
keeps 'a tuple that may be a start and its goal' '' 'p = [("413705826", "123406758")]'
reads "no board in a student's number" "$a" "info = {'name': 'x', 'student_id': '20231456'}\nstart = [$ca]"
reads 'no string that is switched off in a list' "$a" 'tests = [\n  "413705826",\n  // "123406758",\n]'
for text in 'String[] goals = {"123406758", "413705826"};' 'solve("413705826", goal="123406758")' \
	'- ["413705826", "123406758"]' 'const [start, goal] = ["413705826", "123406758"];' '{start: "413705826", goal: 123406758}'; do
	keeps "strings that may be goals in $text" '' "$text"
done
check_equal 'pairs each start of a dictionary with its goal' "$b (custom);$a (custom)" \
	"$(goals "t = {'easy_start': [$ca], 'easy_goal': [$cb], 'hard_start': [$cb], 'hard_goal': [$ca]}")"
for text in "{'from': '$a', 'moves': 19, 'to': '$b'}" "{'final': [$cb], 'name': 'p0', 'tiles': [$ca]}"; do
	check_equal "finds the goal among the keys of $text" "$b (custom)" "$(goals "cases = [$text]")"
done
keeps "a string that is a board's parent" "$a" "node = {'state': '413705826', 'parent': '413075826'}"
reads 'rows that end in \n' "$a;$b" '4 1 3\\n7 0 5\\n8 2 6\\n\nstart = "1 2 3\\n4 0 6\\n7 5 8"'
reads 'an indented score' "$a;$b" "board = $fa\n   h1 = 5\n\nboard = $fb\n   h1 = 3"
reads 'a space after \n' '5 1 2 3 6 0 7 4/9 10 11 8 13 14 15 12' 'b = " 5 1 2 3 6 0 7 4\\n 9 10 11 8 13 14 15 12"'
# Each text gives the start a and the goal b.
while IFS= read -r text; do
	check_equal "pairs $text" "$b (custom)" "$(goals "$text")"
done <<END
let start: [u8; 9] = [$ca];\nlet goal: [u8; 9] = vec![$cb];
start := [9]int{$ca}\ngoal := [9]int{$cb}
start :: [Int]\nstart = [$ca]\ngoal :: [Int]\ngoal = [$cb]
int src[3][3] = {$ca};\nint dst[3][3] = {$cb};
int[,] start = {$ca};\nint[,] goal_state = {$cb};
const goalState = [$cb];\nconst first = [$ca];
initial = Board([$ca])\nfinal = Board([$cb])
int start[] = {$ca};\nint goal[] = { /* do not change */\n$cb};
int start[] = {$ca};\nint goal[] = { // 0 = blank\n$cb};
// Solvable final configuration\nvar goal = [$cb]\nvar s0 = [$ca]
(defvar *tiles* '($fa))\n(defvar *goal* #($fb))
In [1]: start = [$ca]\nIn [2]: goal = [$cb]
julia> start\n[$ca]\njulia> goal\n[$cb]
END
while IFS= read -r text; do
	reads "the program $text" "$a" "$text"
done <<END
/* CS 440 Assignment 1 */\nint start[] = {$ca};
std::vector<int> s0{$ca};
Main()\n\t{\n\t// easy\n\tint[] start = {$ca};\n}
start([$ca]). % 14 moves
start = [4 1 3; % row 1\n7 0 5; % row 2\n8 2 6];
start = [$ca]\nempty_tile_pos = [1, 1]
END
small='0 1 4/2 3 5'
while IFS= read -r text; do
	reads "the 3x2 in $text" "$small" "$text"
done <<'END'
NUM_ROWS, NUM_COLS = 2, 3\nstart = [0,1,4,2,3,5]
Enter rows and columns: 2 3\n0 1 4 2 3 5
const rows: usize = 2;\nconst cols: usize = 3;\nlet start = [0,1,4,2,3,5];
var rows int = 2\nvar cols int = 3\nstart := []int{0,1,4,2,3,5}
rows = 2;\ncols = 3;\nstart = [0 1 4 ...\n2 3 5];
int[][] easy = { new int[] { 0, 1, 4 }, new int[] { 2, 3, 5 } };
val easy = arrayOf(intArrayOf(0, 1, 4), intArrayOf(2, 3, 5))
END
reads 'a run of dots as the gap outside a list' '1 2/3 0' '1 2\n3 ...'
check_equal 'obeys a size below the goal and an empty line' '0 1 2 3 4 5 6 7/8 9 10 11 12 13 14 15 (first)' \
	"$(goals "start = [$f15]\ngoal = [$(echo {0..15})]\n\nrows = 2\ncols = 8")"
reads 'dots as the gap in a list that no program assigns' '1 2 3/4 5 0/7 8 6' '[1 2 3\n 4 5 ...\n 7 8 6]'
reads 'cells before a key that could be a type' "$a;$b" "start: [$ca], i=3\nstate: 123406758 i=1"
reads 'cells before ::' "$a" "$fa :: puzzle"
reads 'a board below the sides of a figure' "$a" "fig_width, fig_height = 8, 6\nb = [$ca]"
check_equal 'pairs two vectors with no =' "$b (custom)" \
	"$(goals "std::vector<int> start{$ca};\nstd::vector<int> end{$cb};")"
reads 'cells between a type and a note' "$a" "start = list $fa (easy)"
check_equal 'finds a goal in a generic list' "$b (custom)" \
	"$(goals "{\nvar goal = new List<int> {$cb};\nvar s0 = new List<int> {$ca};\n}")"
reads '16 cells below both sides in one assignment' '5 1 2 3 6 0 7 4/9 10 11 8 13 14 15 12' "ROWS, COLS = 2, 8\n$f15"
text="/*\nint goal[3][3] = {{1,2,3},\n{4,0,6},\n{7,5,8}};\n*/\nint start[] = {$ca};"
check_equal 'leaves out a goal in a comment of several lines' '1 2 3/4 5 6/7 8 0 (last)' "$(goals "$text")"
check_contains 'and warns of it' 'switched off' "$(warning "$text")"
check_equal 'takes a goal below such a comment' "$b (custom)" "$(goals "/*\n * Lab\n */\ngoal = [$cb]\nstart = [$ca]")"
refuses 'a flat 4x4 whose type has other sides' \
	'line 1: this can be 4x4, or have the sides 2 and 8 that stand near it; --size settles it' \
	"b: array[2, 8] = [${f15// /,}]"
check_equal 'keeps the goal of a start in the same comment' "$b (custom)" "$(goals "/*\nstart = [$ca]\ngoal = [$cb]\n*/")"
reads 'a start below a commented goal with notes' "$a" \
	"/*\nint goal[3][3] = {{0,1,2}, // top\n{3,4,5},\n{6,7,8}};\n*/\nint start[9] = {$ca};"
check_equal 'leaves out a commented goal, with a space after the comment' '1 2 3/4 5 6/7 8 0 (last)' \
	"$(goals "int start[] = {$ca};\n/*\nint goal[] = {$cb}; */ ")"
# The braces of a function or a class make no list.
rows='{{4, 1, 3}, {7, 0, 5}, {8, 2, 6}}' ends='{{1, 2, 3}, {4, 0, 6}, {7, 5, 8}}'
for brace in ' {' '{' '\n{' '\n  {'; do
	reads "a C function with '$brace'" "$a" "int main(int argc, char *argv[])$brace\n\tint b[3][3] = $rows;\n\treturn 0;\n}"
	check_equal "takes the goal in a Java class with '$brace'" "$b (custom)" \
		"$(goals "public class Main$brace\n  static void main(String[] args)$brace\n    int[][] start = $rows;\n    int[][] goal = $ends;\n    solve(start, goal);\n  }\n}")"
done
for title in 'Board (easy)' 'Board(easy)'; do
	reads "a list whose brace stands below '$title'" "$a" "$title\n{\n4, 1, 3, 7, 0,\n5, 8, 2, 6\n}"
done
for code in 'const goal = [...Array(9).keys()];' 'const goal = Array.from({length: 9}, (_, i) => i);' \
	'goal = make_goal(3);' 'this.goalState = Board.solved(n);' 'goal[i][j] = k++;' 'goal.push_back(i);' \
	'iota(goal, goal + 9, 0);' 'for (int i = 0; i < 9; i++) goal[i] = i;'; do
	check_contains "warns of the goal in '$code'" 'may describe a goal' \
		"$(warning "int main() {\n  int start[9] = {$ca};\n  $code\n}")"
done
check_equal "takes the goal of Lisp's setq" "$b (custom)" "$(goals "(setq start '($fa))\n(setq end '($fb))")"
check_contains 'warns that the second board of a call may be its goal' 'judged as a puzzle' "$(warning "solve([$ca], [$cb])")"
check_equal 'but not the board of a second call' '' "$(warning "solve([$ca])\nsolve([$cb])")"
check_equal "nor the second in R's list" '' "$(warning "boards <- list(c($ca), c($cb))")"
check_equal 'nor the second in a list' '' "$(warning "solve_all([[$ca], [$cb]])")"
for code in 'if (goal == next(s))' 'self.goal = goal' 'goal = []' 'goal_found = check(s)' 'def solve(s, goal=None):' \
	'goal_row, goal_col = divmod(v, n)' 'if (goal[i] != s[i]) return f(x);' 'target = board.index(0)' \
	'print("goal =", fmt(goal))' 'Goal = tiles in order (blank last)'; do
	check_equal "sees no computed goal in '$code'" '' "$(warning "start = [$ca]\n$code")"
done
for call in 'solve ' bfs2; do
	check_contains "warns of the second board in '$call(...)'" 'judged as a puzzle' "$(warning "$call([$ca], [$cb])")"
done
for code in 'int x = 1, y = 2;' 'x, y = 1, 2' "moves = {'U': -3, 'D': 3, 'L': -1, 'R': 1}" 'depths = [10, 20, 30]'; do
	check_contains "keeps the goal below '$code'" "$b (custom);line 2: these numbers fit no board" \
		"$(goals "start = [$ca]\n$code\ngoal = [$cb]")"
done
check_contains 'but leaves it to a broken board between them' '(last);line 2: read as 3x3' \
	"$(goals "start = [$ca]\nb = [1,2,3,4,5,6,7,7,0]\ngoal = [$cb]")"
for text in "\nint old[] = {$cb};" "\nint old[] =\n{$cb};" " int old[] = {$cb};" "\n1 2 3\n4 0 6\n7 5 8"; do
	check_contains "warns of a board in the comment '/*$text'" 'this board is read, though it is in a comment' \
		"$(warning "/*$text\n*/\nint start[] = {$ca};")"
done
check_equal 'but not of the board below other code in one' '' "$(warning "/*\nopts = {\n  fast: true\n};\n*/\nint start[] = {$ca};")"
check_contains 'takes a remark in brackets for no call' 'seem to give a goal' "$(goals "Goal = blank first (top left)\n$grid")"
reads 'a matrix as R prints it' "$a" '     [,1] [,2] [,3]\n[1,]    4    1    3\n[2,]    7   NA    5\n[3,]    8    2    6'
reads 'dots after a whole board in a log' "$a" 'Testing 413705826... OK (8 moves)'
keeps 'dots that may stand for more rows' '' 'Solving 1 2 3 4/5 6 7 8/9 10 11 0...'
reads "R's matrix in a quotation" "$a" '       [,1] [,2] [,3]\n  [1,] 4 1 3\n  [2,] 7 _ 5\n  [3,] 8 2 6'
keeps 'dots after a board that is cut short' "$b" "Testing 41370582... OK\n$fb"
finish
