# What is wrong with an answer. $kind is what was claimed: "mine" or "safe".

disproof-that-cell = that cell
disproof-total = the board, with its total of { $total },
disproof-too-many = A mine in { $cell } would give { $limit } too many.
disproof-beside-empty = { $cell } touches an empty cell, and an empty cell has no mines around it.
disproof-too-few = With { $cell } safe, { $limit } could not get enough mines.
disproof-try = If { $cell } were { $kind ->
    [mine] a mine
   *[safe] safe
}, satisfying the other numbers would
disproof-then-too-many = { disproof-try } give { $limit } too many mines.
disproof-then-too-few = { disproof-try } leave { $limit } short of mines.
disproof-layout = { $cell } is not certain: { $count ->
    [one] a mine
   *[other] mines
} at { $mines } would fit every number too.
disproof-layout-marked = That cell is not certain: the { $count ->
    [one] mine
   *[other] mines
} shown would fit every number too.
