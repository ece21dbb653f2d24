"""Prints what ms_toollib makes of each EVF file named, as one JSON object a line."""

import json
import math
import sys

import ms_toollib

for path in sys.argv[1:]:
    video = ms_toollib.EvfVideo(path)
    video.parse()
    video.analyse()
    video.current_time = 1e12
    mines = [
        [row + 1, col + 1]
        for row, cells in enumerate(video.board)
        for col, cell in enumerate(cells)
        if cell == -1
    ]
    figures = {
        "player": video.player_identifier,
        "mine_cells": mines,
        "bbbv": video.bbbv,
        "openings": video.op,
        "islands": video.isl,
        "greedy_zini": video.zini,
        "time_ms": video.rtime_ms,
        "won": video.is_completed,
        "solved_bbbv": video.bbbv_solved,
        "clicks": [video.left, video.right, video.double],
        "useful_clicks": video.ce,
        "rates": {
            "path": video.path,
            "bbbv_per_second": video.bbbv_s,
            "efficiency": video.ioe,
            "correctness": video.corr,
            "throughput": video.thrp,
            "estimated": video.etime,
            "rqp": video.rqp,
            "stnb": video.stnb,
        },
    }
    figures["rates"] = {name: rate for name, rate in figures["rates"].items() if math.isfinite(rate)}
    print(json.dumps(figures), flush=True)
