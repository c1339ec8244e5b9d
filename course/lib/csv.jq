# SPDX-License-Identifier: GPL-2.0-only
#
# Records, each with a name, as CSV.  The arguments are the lab's tests.

# A spreadsheet would take "=1+1" for a formula, "007" for 7 and "mar10" for a
# date, however they are quoted.  A leading apostrophe keeps them text.
def text:
	"jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec" as $months
	| if test("\\A(\\P{L}|(true|false)\\z|(\($months))[a-z]*\\W*[0-9])"; "i")
	then "'" + . else . end;

["name", "status", "score", "max_score"] + $ARGS.positional
	+ ["submission_sha256"],
(.[] | [(.name | sub("\\.(tar|tar\\.gz|tgz)\\z"; "") | text), .status, .score,
	.max_score]
	+ [(.tests // [] | INDEX(.name))[$ARGS.positional[]].score]
	+ [.submission_sha256])
| @csv
