map-no-safe-cell = The board has no safe cell. Take a mine away.
map-start-off-board = The start cell { $cell } is off the board.
map-start-on-mine = The start cell { $cell } holds a mine. Move one of the two.
map-given-not-safe = Only a safe cell of the board can be given, and { $cell } is not one.
map-nothing-to-probe = The given cells open the whole board, so nothing is left to play. Give fewer, or add mines.

at-column = Line { $line }, column { $column }: { $cause }

ron-newer = A newer Buscaminas wrote this, in version { $found } of the format, and this one reads up to version { $known }. Update Buscaminas to use it.
ron-cut-off = The file ends too soon. It may have been cut off.
ron-expected = Expected '{ $sign }' here.
ron-expected-text = Expected text in straight double quotes here.
ron-expected-number = Expected a whole number here, neither negative nor huge.
ron-unknown-name = '{ $found }' means nothing here. The names allowed are { $known }.
ron-missing-field = The field '{ $field }' is missing.
ron-repeated-field = The field '{ $field }' is given twice.
ron-other-kind = This is another kind of file: it has '{ $found }' where '{ $wanted }' should be.
ron-bad-escape = A backslash inside quotes must be doubled.
ron-trailing = Nothing may follow the closing bracket.
ron-out-of-limits = This value is outside the limits.
ron-unexpected = This does not belong here. Check the commas, quotes and brackets around it.

board-format-ron = Buscaminas map
board-format-text = plain-text board
board-format-share-code = share code
board-format-position = position
board-format-mbf = MBF board
board-format-mbf-hex = MBF board in hex
board-format-url = board link
board-format-mine = .mine board
board-format-tatham = Tatham game ID
board-format-replay = board of a replay
board-format-metasweeper = Metasweeper board

read-empty = It is empty: there is no board to read.
read-unknown-format = This is not a board or a replay in any format that Buscaminas reads.
read-start-at-zero = The start cell's row and column are counted from 1.
read-given-in-version-1 = 'o' is a given cell, which needs 'version: 2'. Write . for a covered safe cell.
read-long-description = The description has { $length } characters, and the limit is { $limit }. Shorten it.
read-stray = { $sign } does not belong in a { $format }.
read-stray-in-grid = { $sign } does not belong here. Write * for a mine and . for a safe cell.
read-stray-in-position = { $sign } does not belong here. Write . for a covered cell and 0 to 8 for an open one.
read-stray-in-mine = { $sign } does not belong here. A .mine file has H for a covered cell, F for a flag and 0 to 8 for an open cell.
read-row-length = Row { $row } has { $found ->
    [one] 1 cell
   *[other] { $found } cells
}, but should have { $expected }.
read-row-trimmed = { read-row-length } Spaces are cells here, and an editor may have cut them: write . for safe cells, or put the rows and columns on a first line.
read-stated-size = The header says { $stated } (rows × columns), but the grid is { $found }.
read-stated-mines = The header says { count-mines }, but the grid has { $found }.
read-too-many-mines = A { $size } board cannot hold { $mines } mines.
read-signs = It is not clear which sign is the mine: found { $signs }. Use just one of *, X, M, B or # for mines, and ., -, _ or O for safe cells.
read-ambiguous-spaces = The spaces may be cells ({ $cells } columns) or separators ({ $separated ->
    [one] 1 column
   *[other] { $separated } columns
}). Write . for safe cells.
read-wrong-number = Cell { $cell } says { $stated }, but touches { count-mines }.
read-in-progress = This is a game in progress, so its mines are unknown and it cannot be played.
read-mines-not-marked = The grid has numbers, but its mines are not marked. Write * for each mine.
read-no-mine-sign = The grid has no mine sign at all. Write * for each mine.
read-not-a-position = This is not a position. A position has 0 to 8 for its open cells, and a sign such as . or # for its covered ones.
read-no-total = This position does not say how many mines it has.
read-mistyped = This share code has a typing error, or is cut off. Copy it again, whole.
read-newer-code = This share code is of version { $version }, from a newer Buscaminas. Check how it begins, or update Buscaminas.
read-damaged = This { $format } is cut off or damaged: its data does not match its size.
read-mine-off-board = The mine at { $cell } is off the board, so the file is damaged.
read-mine-twice = The mine at { $cell } is listed twice, so the file is damaged.
read-not-started = This Tatham game ID holds no mines yet. Copy the ID (not the seed) after the first click.
read-several-boards = There are { $count } boards here. The first was loaded.
read-code-skipped = The share code on line { $line } cannot be read, so the pack goes on without it.
read-ignored-from = The text from line { $line } on is not part of the board, and was left out.
read-give-total = { $cause } To analyse it, give its total of mines: analyze --mines N, or a first line such as "Mines: 10".
read-or-give-total = { $cause } If this is a game in progress, give its total of mines to analyse it: analyze --mines N, or a first line such as "Mines: 10".
read-no-grid = There is no grid here. Write a row on each line, with * for a mine and . for a safe cell.
read-first-has-no-mine = There are { $count } boards here, and the first has no mine. Keep only the one that you want.
read-header-or-row = This line may be a header or a row of numbers. If it is a header, delete it; if it is a row, write the rows and columns on a line above it.
read-labels = The columns have { $labels ->
    [one] 1 label
   *[other] { $labels } labels
}, but a row has { $found ->
    [one] 1 cell
   *[other] { $found } cells
}.
read-part-of-board = This shows only a part of a board. Copy all of it; in the console, the word position prints it.
read-unbalanced = This bracket has no partner, so the array may be cut off. Copy it again, whole.
read-missing-key = A line such as "{ $key }: 9" is missing.
read-left-out = Line { $line } was left out as an underline, a title or a gap. If it is a row, write it with the same signs as the other rows.
read-taken-as-row = Line { $line } was read as a row. If it is an underline, a border or a gap, delete it.
read-gap-skipped = Line { $line } is blank, and the rows around it were read as one board. If they are several, keep only one.
read-wide-gap = From line { $line } on, the rows have a wide gap, and were read as one board. If they are two, keep only one.
read-spaces-as-cells = From line { $line } on, every space inside the frame was read as a cell. If some only part the cells, write . for safe cells.
read-blank = a blank
read-taken-as-zero = From line { $line } on, { $sign } was read as an open zero. If it is a covered cell, use one sign for all of those.
read-taken-as-covered = From line { $line } on, { $sign } was read as a covered cell. If it is an open zero, write 0.
read-taken-as-total = The mines on line { $line } were taken as the total. If they are those still to be flagged, add the flags there.
read-own-total = The position says that it has { count-mines }, so that total was used.

write-not-writable = the extension picks the format, and the ones for boards are { $known }.
write-too-large-for-mbf = MBF ends at 255 cells a side, and this board is { $size }. Use .ron instead.
write-loses-start = This format does not keep the start cell { $cell }; .ron does.
write-loses-given = This format does not keep the given cells; .ron does.
write-loses-description = This format does not keep the description; .ron does.
write-loses-name = This format does not keep the name; .ron does.
write-loses-author = This format does not keep the author; .ron does.
