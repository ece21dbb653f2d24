# What is wrong with an answer. $kind is what was claimed: "mine" or "safe".

disproof-that-cell = that cell
disproof-total = the board, with its total of { $total },
disproof-too-many = A mine in { $cell } would give { $limit } too many.
disproof-too-few = With { $cell } safe, { $limit } could not get enough mines.
disproof-try = { $kind ->
    [mine] Try a mine in { $cell }
   *[safe] Try { $cell } as safe
} and satisfy the other numbers
disproof-then-too-many = { disproof-try }: { $limit } gets too many mines.
disproof-then-too-few = { disproof-try }: { $limit } cannot get enough mines.
disproof-layout = { $cell } is not certain: { $count ->
    [one] a mine
   *[other] mines
} at { $mines } would fit every number too.
disproof-layout-marked = That cell is not certain: the { $count ->
    [one] mine
   *[other] mines
} shown would fit every number too.
