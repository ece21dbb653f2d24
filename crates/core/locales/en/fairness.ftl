no-board-found = No { $size } board with { count-mines } turned up that needs no guess. Try fewer mines, or play an ordinary board.
no-board-of-grade = No { $size } board with { count-mines } turned up that is exactly { $grade }. Try another grade, size or number of mines, or play an ordinary board.
notice-crowded-edges = With so many mines, logic can clear the board only if they crowd along its edges, so here they do.
do-evil = Evil
no-board-cancelled = The search for a no-guess board was cancelled.
no-board-failed = The search for a no-guess board broke down, through a fault in the program.

difficulty-easy = easy
difficulty-medium = medium
difficulty-hard = hard
difficulty-tricky = tricky
difficulty-evil = evil

fairness-solvable = Solvable, { $difficulty }
fairness-needs-guess = Needs a guess
fairness-bad-start = Unsafe start
fairness-unknown = Not proven

verdict-easy = Solvable without guessing. Easy: one number at a time is enough.
verdict-medium = Solvable without guessing. Medium: it takes two numbers at a time.
verdict-hard = Solvable without guessing. Hard: once or twice it takes several numbers, or counting the mines.
verdict-evil = Solvable without guessing. Evil: three times or more it takes several numbers, or counting the mines.
verdict-needs-guess = Needs a guess: logic cannot decide { $count } cells.
verdict-bad-start = The start cell must be a safe cell of the board.
verdict-unknown = Not proven either way: the search stopped with { $count } cells undecided.
