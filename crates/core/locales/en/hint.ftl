# A hint is a few of these sentences in a row. $kind is what the hint proves: "mine" or "safe".

hint-pattern = Pattern: { $name }.
hint-start = { $cell } is the start cell, so it is safe.
hint-start-aside = Leave aside the start cell, { $cell }, which is safe.
hint-wrong-flag = The flag at { $cell } is wrong.
hint-wrong-flag-marked = A flag is wrong.
hint-flag-it = { $count ->
    [one] Flag it.
   *[other] Flag them.
}
hint-unflag-first = Take its flag off first.

## The first steps, which hold the answer back

hint-move-in = There is a certain move { $place }.
hint-flag-in = There is a wrong flag { $place }.
hint-area = in rows { $top } to { $bottom }, columns { $left } to { $right }
hint-area-marked = in the marked area
hint-look = Look at { $clues }.
hint-look-total = Look at how many mines are left.
hint-look-both = Look at how many mines are left, and at { $clues }.
hint-next-numbers = Another hint shows the numbers to look at.
hint-next-answer = Another hint gives the answer.
hint-next-guess = Another hint gives the best guess.

## Parts of sentences. Where the board shows a reason's marks, a number goes by its label: "2B".

hint-clue = the { $number } at { $at }
hint-clues-many = the { $count } numbers that matter between { $first } and { $last }
hint-clues-marked = the { $count } marked numbers
hint-cells-marked = the marked { $count ->
    [one] cell
   *[other] cells
}
hint-cells-other = { $owners ->
    [one] its
   *[other] their
} other { $count ->
    [one] cell
   *[other] cells
}
hint-are-safe = { $cells } { $count ->
    [one] is
   *[other] are
} safe
hint-are-mines = { $cells } { $count ->
    [one] is a mine
   *[other] are mines
}
hint-all-are-mines = { $count ->
    [one] that is its mine
    [2] both are mines
   *[other] all are mines
}
hint-so = so { $cell } is { $kind ->
    [mine] a mine
   *[safe] safe
}

## Reduction

hint-known = the known { $count ->
    [one] mine
   *[other] mines
}
hint-known-at = { hint-known } at { $mines }
hint-reduce = Subtract { $mines }: { $counts }.
hint-reduce-many = First subtract { $mines }.
hint-counts-as = { $clue } { $place ->
    [0] counts as
   *[other] as
} { $left }

## One number

hint-one-zero = { $clue } touches no mines, so { $safe }.
hint-one-full = { $clue } already has { $known ->
    [one] its mine
   *[other] its { $known } mines
}{ $place }, so { $safe }.
hint-one-full-at = , at { $mines }
hint-one-tight = { $clue } touches only { $count ->
    [one] one covered cell
   *[other] { $count } covered cells
}, so { $mines }.

## Numbers that overlap. $count is how many numbers the sentence opens with.

hint-inside = { $heavy } { $count ->
    [one] needs
   *[other] need
} { $need ->
    [one] one mine
   *[other] { $need } mines
} in the cells shared with { $light }.
hint-inside-safe = That is all that { $light } { $count ->
    [one] needs
   *[other] need
}, so { $safe }.
hint-limit = { $light } { $count ->
    [one] allows
   *[other] allow
} { $most ->
    [one] only one mine
   *[other] only { $most } mines
} in the cells shared with { $heavy }.
hint-limit-mines = { $heavy } { $count ->
    [one] needs
   *[other] need
} { $need }, so { $mines }.
hint-limit-safe = { $shared ->
    [one] With the shared mine, { $light }
   *[other] With the shared mines, { $light }
} { $count ->
    [one] is
   *[other] are
} complete, so { $safe }.
hint-no-spare = Then { $heavy } has no cell to spare, so { $mines }.

## Along a wall

hint-wall = { $two } needs two mines, and only one can touch { $one }. The other { $place }.
hint-wall-mirror = Likewise, one { $place }.
hint-wall-at = is at { $cell }
hint-wall-facing = faces { $clue }
hint-wall-safe = That completes { $ends }, so { $safe }.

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
hint-step-mines-marked = { $clue } would need all the cells it has left.
hint-step-safe-marked = { $clue } would be complete.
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
