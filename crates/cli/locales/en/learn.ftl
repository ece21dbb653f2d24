learn-prompt = learn
learn-choose = Type a number, or press Enter for { $number }. Also: back, help, exit.
learn-how-to-answer = Type 2 3 for a safe cell, or m 2 3 for a mine. Also: { $choices }.
learn-choices = Go on with: { $choices }.
learn-ways-out = back, help
learn-no-such-entry = Type a number from 1 to { $count }, or back, help or exit.
learn-unknown = "{ $word }" is not a word I know here. Type help to list them.
learn-not-here = That cannot be done on this page. Press Enter to go on, or type help.
learn-chart = { $name }: from { $first } to { $last }, and { $best } at best.

learn-sign-ticked = you found it safe
learn-sign-target = safe
learn-sign-marked = marked
learn-sign-answer = your answer
learn-board-size = The board has { $rows ->
    [one] 1 row
   *[other] { $rows } rows
} and { $cols ->
    [one] 1 column
   *[other] { $cols } columns
}.
learn-large-board = Type board to hear all of it, or row, column or around for a part.
learn-ticked = You have found these safe: { $cells }.
learn-opened = Opened: { $cells }.

learn-help-safe = Say that a cell is safe: safe 2 3. Short: 2 3
learn-help-mine = Say that a cell is a mine: mine 2 3. Short: m 2 3
learn-help-next = Go on to the next page, or skip this one
learn-help-previous = Go back one page of a lesson
learn-help-back = Go back to the menu, or to the game
learn-help-play = Go to the game
learn-help-exit = Leave. Your progress is kept
learn-help-help = List these words
