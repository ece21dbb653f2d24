greeting = find the mines, and do not step on one
greeting-choices = Choose a board. Enter takes the number in brackets. Or type one of these:
greeting-levels = a standard level
greeting-lesson = a first lesson
greeting-daily = today's board, the same for everyone
greeting-no-guess = boards that logic alone clears: now { panel-switch }
interactions = { $count ->
    [one] 1 interaction
   *[other] { $count } interactions
}
unfinished = You have an unfinished game ({ $title }, { interactions }). Type resume to take it up.
nothing-to-resume = There is no other unfinished game to take up.

ask = { $what }, { $min } to { $max } [{ $default }]
ask-rows = Rows
ask-cols = Columns
ask-mines = Mines
ask-again = Type a whole number from { $min } to { $max }, or press Enter for { $default }.

how-to-play = Type a row and a column to probe (2 3), m 2 3 to flag a mine, or help.
how-to-win-classic = You win by opening every safe cell.
how-to-win-conjecture = You win by opening every safe cell, or by flagging exactly the mines.
how-risky = The mines are already laid, so even your first probe can explode.

panel-mines = Mines
panel-flags = Flags
panel-interactions = Interactions
panel-no-guess = No-guess
panel-switch = { $state ->
    [on] on
   *[off] off
}
window = Rows { $top }–{ $bottom }, columns { $left }–{ $right }. Move: up, down, left, right, view R C.

line-too-long = That line is too long: the limit is { $limit } bytes.
line-not-utf8 = That line is not UTF-8 text. Type it again.
line-unknown = "{ $word }" is not a word I know. Type a row and a column, such as 2 3, or help.
line-needs-cell = Give a row and a column, such as: { $word } 2 3
line-needs-number = Give one number, such as: { $word } 2
line-needs-board = After new, give nothing, a level, or rows, columns and mines: new 12 20 30
line-needs-map = Give a map's name, file or share code, such as: map classroom
line-needs-switch = After no-guess, give nothing, on or off.
line-takes-nothing = Type { $word } alone, with nothing after it.

no-guess-on = No-guess boards are on: logic alone clears them.
no-guess-off = No-guess boards are off.
no-guess-waits = { $state } That starts with your next game.
no-board = { $why } Type { $again } to search again, { $ordinary } for a board that may need a guess, or { $cancel }.
nothing-to-choose = That word answers a search that found no board, and there is none now.
work-cancelled = Cancelled.
no-hint = There is no hint to give here.
code-too-early = The share code holds the mines, so you get it when the game ends.
paused = Paused, and the clock is stopped. Press Enter to go on.
peek-title = Peek
peek-countdown = * is a mine. Hiding in { $seconds }

ending-cry = { $word }! { $reason }
ending-tally = Mines found: { $found }. Not found: { $unfound }.{ $wrong ->
    [0] {""}
   *[other] {" "}Wrong flags: { $wrong }.
} Interactions: { $interactions }.
ending-pace = Time: { $time }, at { $speed } 3BV/s and { $efficiency } efficiency.
give-up-question = Give up and see the mines? Type yes, no, or save to keep it for later
give-up-declined = The game goes on.
another-game = Another game? Press Enter, or type retry, undo or exit

left-saved = Your game is saved. To go on with it: buscaminas --resume
left-untouched = You made no move, so there is nothing to keep. See you soon.
left-not-saved = This game could not be saved.

help-a-cell = R C
help-a-name = NAME
help-probe = Open the cell at row R, column C. Short: 2 3
help-mark = Put a flag on a cell, or take it off. Short: m 2 3
help-chord = Open around a number that has all its flags. Short: c 2 3
help-peek = See the 5×5 cells around one for 3 seconds, once a game
help-review = After the end, tell your guesses from your mistakes
help-hint = Show the simplest certain move, and why
help-undo-pause = Take a move back; stop the clock
help-new-retry = Deal another board; start this one again
help-new-size = Choose rows, columns and mines, or a level: new expert
help-daily-map = Play today's board; play a map, a file or a share code
help-no-guess = Switch boards that logic alone clears on or off
help-resume = Take up your unfinished game, or one by its number
help-view = Look around a large board; also up, down, left, right
help-line = Read out a row or a column
help-around = Read out a cell and its neighbours
help-board = Show the board again
help-share = Print the position for analyze; print the share code
help-quit = Give up and see the mines
help-save = Leave and keep the game; also exit, Ctrl-D or Ctrl-C
help-signs =
    { $covered } covered   + flag   * mine   @ explosion   x wrong flag
    {"["} ] last move   < > hint or start   ( ) what a hint rests on
