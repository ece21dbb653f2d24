percent = { $number }%
list = { $others } and { $last }
count-mines = { $count ->
    [one] 1 mine
   *[other] { $count } mines
}
board-spec = { $size }, { count-mines }

level-beginner = Beginner
level-intermediate = Intermediate
level-expert = Expert
first-probe-opening = Opens an area
first-probe-safe = Is safe
first-probe-risky = May explode
win-classic = Clear the board
win-conjecture = Clear it, or flag every mine

tile-covered = covered
tile-flag = flag
tile-question = question mark
tile-found-mine = found mine
tile-unfound-mine = mine
tile-exploded = exploded mine
tile-wrong-flag = wrong flag

banner-won = YOU WIN
banner-exploded = BOOM
ending-cleared = You opened every safe cell.
ending-flagged = You flagged every mine, and nothing else.
ending-exploded = You probed a mine at { $mine }.
ending-wrong-chord = The chord at { $chord } rested on a wrong flag, and set off the mine at { $mine }.
ending-gave-up = You gave up.

size-bad-rows = A board has 1 to { $max } rows, not { $found }.
size-bad-cols = A board has 1 to { $max } columns, not { $found }.
mines-no-room = One cell cannot hold both a mine and a safe place. Choose a larger board.
mines-bad-count = { $max ->
    [one] A { $size } board takes exactly 1 mine, not { $found }.
   *[other] A { $size } board takes 1 to { $max } mines, not { $found }.
}

move-game-over = This game is over. Start a new one, retry it or undo.
move-off-board = That cell is off the board. Rows run from 1 to { $rows } and columns from 1 to { $cols }.
move-not-dealt = The mines are still being laid.
move-already-open = { $cell } is already open.
move-flagged = { $cell } has a flag. Mark it again to take the flag off before you probe it.
move-chord-covered = { $cell } is covered. Chord on an open number.
move-chord-mismatch = The { $number } at { $cell } has { $flags ->
    [one] 1 flag
   *[other] { $flags } flags
} around it. A chord needs exactly { $number }.
move-chord-nothing = Nothing is left to open around { $cell }.
