# A hint is a few of these sentences in a row. $kind is what the hint proves: "mine" or "safe".

hint-clue = the { $number } at { $at }
hint-clues-many = the { $count } numbers that matter between { $first } and { $last }
hint-so = so { $cell } is { $kind ->
    [mine] a mine
   *[safe] safe
}
hint-known = { $count ->
    [one] There is a proven mine at { $mines }.
   *[other] There are proven mines at { $mines }.
}
hint-known-many = Start from the { $count } proven mines nearby.
hint-start = { $cell } is the start cell, so it is safe.
hint-start-aside = Leave aside the start cell, { $cell }, which is safe.
hint-wrong-flag = The flag at { $cell } is wrong.
hint-flag-it = Flag it.
hint-unflag-first = Take its flag off first.

## One number

hint-one-zero = { $clue } touches no mines, so { $cell } is safe.
hint-one-full = { $clue } already has { $known ->
    [one] its mine
   *[other] its { $known } mines
}, at { $mines }, so { $cell } is safe.
hint-one-tight = { $count ->
    [one] { $clue } touches only one covered cell, so { $cell } is a mine.
   *[other] { $clue } touches only { $count } covered cells, so each is a mine, { $cell } included.
}

## Two numbers

hint-two-none = { $light } needs no more mines, so there is none in { $cells ->
    [one] the covered cell
   *[other] the { $cells } covered cells
} that it shares with { $heavy }.
hint-two-inside = { $inner } still needs { $need ->
    [one] one mine, in one of
   *[other] { $need } mines, among
} { $cells } cells that { $outer } also touches.
hint-two-at-most = { $light } allows at most { $need ->
    [one] one mine
   *[other] { $need } mines
} in the { $cells } undecided cells that it shares with { $heavy }.
hint-two-at-least = { $heavy } still needs { $wants } mines and has only { $own ->
    [one] one cell
   *[other] { $own } cells
} left that { $light } does not touch, so the cells they share hold at least { $need ->
    [one] one
   *[other] { $need }
}.
hint-two-mine = { $own ->
    [one] That leaves { $clue } one mine short with just one other cell, so { $cell } is a mine.
   *[other] That leaves { $clue } short of { $own } mines with just { $own } other cells, so { $cell } is a mine.
}
hint-two-safe = That is all that { $clue } needs, so { $cell } is safe.

## Several numbers

hint-several = Take { $clues } together. Every way to satisfy them all { $kind ->
    [mine] puts a mine at { $cell }.
   *[safe] leaves { $cell } safe.
}
hint-suppose = Suppose { $cell } were { $kind ->
    [mine] safe
   *[safe] a mine
}.
hint-step-mines = { $clue } would need { $count ->
    [one] a mine
   *[other] mines
} at { $cells }.
hint-step-safe = { $clue } would be complete, leaving { $count ->
    [one] { $cells } safe
   *[other] no mine for { $cells }
}.
hint-too-many = But then { $clue } would have too many mines, { hint-so }.
hint-too-few = But then { $clue } could not get enough mines, { hint-so }.

## The total of mines

hint-count-none-left = { $total ->
    [0] This board has no mines
    [one] The board's only mine is accounted for
    [2] Both mines are accounted for
   *[other] All { $total } mines are accounted for
}, so { $cell } is safe.
hint-count-left = { $known ->
    [0] The board has { $left ->
        [one] one mine
       *[other] { $left } mines
    }.
   *[other] With { $known } of the { $total } mines proven, { $left ->
        [one] one is
       *[other] { $left } are
    } left to find.
}
hint-count-full = { $left ->
    [one] Only one cell is left to hold it
   *[other] Only { $left } cells are left to hold them
}, so { $cell } is a mine.
hint-count-used-up = { $numbers ->
    [one] { $clues } needs { $left ->
        [one] it
       *[other] them all
    }
   *[other] { $clues } share no undecided cell and need them all between them
}, so none is left for { $cell }: it is safe.
hint-count-rest = { $clues } { $numbers ->
    [one] takes
   *[other] take
} only { $needed }. The rest must fill { $rest ->
    [one] the one other cell
    [2] both other cells
   *[other] all { $rest } other cells
}, so { $cell } is a mine.
hint-count-general = If { $cell } were { $kind ->
    [mine] safe
   *[safe] a mine
}, no way of placing exactly { $left } would satisfy { $clues }{ $numbers ->
    [one] {""}
   *[other] {" "}together
}, { hint-so }.
