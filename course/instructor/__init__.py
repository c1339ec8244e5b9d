# SPDX-License-Identifier: GPL-2.0-only
"""What an instructor runs around the one grader, course/grade.

batch.py is "make grades", and its data goes one way:

    archives, naming, download   a download to each student's uploads
    choose                       uploads to the lab's listed files
    roster, matching             whose they are
    kit, marking                 running the grader on them
    record, history              keeping every result
    similarity, table            results to rows
    sheets, reports, summary     rows to what people and Canvas read

gradescope.py grades one student's uploads for Gradescope.
"""
