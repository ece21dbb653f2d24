replay-format = { $name } replay
replay-format-own = Buscaminas replay

replay-cut-off = This { $format } ends too soon: it was cut off or damaged, so copy or download it again.
replay-damaged = This { $format } is damaged: { $part }.
damage-header = its header is incomplete or makes no sense
damage-mines = its mines do not match the board's size or mine count
damage-event = it has an event of an unknown kind
damage-unknown-event = line { $line } holds no known event
damage-line = line { $line } cannot be read
replay-evf-version = This is version { $version } of EVF, and Buscaminas reads only versions 3 and 4.
replay-rmv-version = This is version { $version } of RMV, and Buscaminas reads only versions 1 and 2.
replay-mvr = This is an MVR replay, which is encrypted: only Minesweeper X can open it.
replay-variant = This game is a variant with other rules (mode { $mode }), which Buscaminas cannot replay.
replay-no-safe-cell = This replay's board has no safe cell, so there is no game to show.
replay-only-a-board = This is a board, not a replay: it has no moves to watch or review.
replay-never-dealt = This game stopped before its first probe, so it has no board.

replay-wrong-time = The file gives a time of { $stated }, but its moves take { $played }.
replay-not-won = The file calls this game won, but by the usual rules its moves do not win it.

export-not-writable = the extension picks the format: { $games } hold a game, and { $boards } only its board.
export-only-a-board = EVF holds a game and this is only a board, so use .mbf or .ron instead.
export-no-moves = no cell has been probed, so there is no game to write.
export-too-large = EVF ends at 255 cells a side and this board is { $size }, so use .ron instead.
export-too-long = EVF ends at 49 days and this game is longer, so use .ron instead.
export-undo = EVF has no undo and this game takes a move back, so use .ron instead.
export-won-by-flags = EVF has no win by flags, which is how this game ended, so use .ron instead.
export-no-expansion = zeros always expand in EVF and in this game they did not, so use .ron instead.
export-given-cells = EVF has no given cells and this map has some, so use .ron instead.
export-loses-moves = This format keeps the board but not the moves; .ron and .evf keep both.
export-loses-question-marks = EVF has no question marks, so those cells stay plain; .ron keeps them.
export-loses-aids = EVF marks the game as assisted, but does not keep the help that was taken; .ron does.
export-loses-giving-up = EVF has no giving up, so the game just stops there; .ron keeps the ending.
