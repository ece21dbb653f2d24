how-to-listen = To hear the board, type row 2, column 3, around 2 3, or board.
spoken-board = { $title }. Rows: { $rows }. Columns: { $cols }.
spoken-status = { $count ->
    [one] 1 mine
   *[other] { $count } mines
}, { $flags ->
    [one] 1 flag
   *[other] { $flags } flags
}, { $interactions ->
    [one] 1 interaction
   *[other] { $interactions } interactions
}, { $left ->
    [one] 1 safe cell
   *[other] { $left } safe cells
} left.
spoken-cell = { $cell }: { $what }
spoken-summary = { $cell }, { $need }; { $count ->
    [0] nothing covered
   *[other] covered: { $cells }
}
spoken-all-around = { $count ->
    [one] its one neighbour
   *[other] all { $count } around it
}
spoken-needs = { $count ->
    [0] has all its flags
   *[other] needs { $count } more
}
spoken-too-many-flags = { $count ->
    [one] has 1 flag too many
   *[other] has { $count } flags too many
}
spoken-unchanged = The game goes on, with the board as it was.
spoken-flagged-around = Flagged the mines around { $cell }.
spoken-flagged = Flagged { $cell }.
spoken-questioned = Put a question mark on { $cell }.
spoken-unmarked = Took the mark off { $cell }.
spoken-undone = Took the last move back. Now { $cell }.
spoken-opened-one = Opened { $cell }.
spoken-opened = Opened { $count } cells, within rows { $top } to { $bottom } and columns { $left } to { $right }.
spoken-all-zeros = All are zeros.
spoken-numbers = { $count ->
    [one] The one that touches a mine is
   *[other] Those that touch a mine are
} { $cells }.
spoken-many-numbers = { $count } of them touch a mine: read the rows to hear them.
spoken-wrong-flags = Flags with no mine: { $cells }.
spoken-many-wrong-flags = Read the rows to hear which flags were wrong.
spoken-unfound = Mines without a flag: { $cells }.
spoken-many-unfound = Read the rows to hear where the mines were.
spoken-row = Row { $number }. { $cells }.
spoken-column = Column { $number }. { $cells }.
spoken-around = { $centre }. Around it, { $cells }.
spoken-columns = { $count ->
    [one] Column { $first }: { $what }
   *[other] Columns { $first } to { $last }: { $what }
}
spoken-rows = { $count ->
    [one] Row { $first }: { $what }
   *[other] Rows { $first } to { $last }: { $what }
}
