"""Times ms_toollib for `cargo xtask bench`. Prints CPU seconds, one a line.

deal ROUTINE ROWS COLS MINES FIRST...   a no-guess board for each first probe (an index)
probabilities ROUTINE REPEATS FILE      a position, REPEATS times
replay REPEATS FILE                     reading and analysing a replay, REPEATS times

The clock is the thread's: under a CPU limit, Linux moves the process's only in whole ticks.
"""

import sys
import time

import ms_toollib

COVERED = 10


def deal(routine, rows, cols, mines, *firsts):
    for first in firsts:
        start = time.thread_time()
        routine(rows, cols, mines, first // cols, first % cols)
        print(time.thread_time() - start)


def probabilities(routine, repeats, path):
    with open(path, encoding="utf-8") as file:
        header, *rows = file.read().split()
    mines = int(header.split("/")[1])
    board = [[COVERED if cell == "." else int(cell) for cell in row] for row in rows]
    for _ in range(int(repeats)):
        start = time.thread_time()
        try:
            routine(ms_toollib.mark_board(board), mines)
        except BaseException as error:
            # A Rust panic has no class to import. It counts only the time spent until then.
            if type(error).__name__ != "PanicException":
                raise
            print(time.thread_time() - start, "panicked")
            return
        print(time.thread_time() - start)


def replay(repeats, path):
    reader = getattr(ms_toollib, path[-3:].capitalize() + "Video")
    for _ in range(int(repeats)):
        start = time.thread_time()
        video = reader(path)
        video.parse()
        video.analyse()
        print(time.thread_time() - start)
        # Freeing its record of the game is not counted against it.
        del video


task, name, *arguments = sys.argv[1:]
if task == "replay":
    replay(name, *arguments)
elif task == "deal":
    deal(getattr(ms_toollib, name), *map(int, arguments))
else:
    probabilities(getattr(ms_toollib, name), *arguments)
