refusal-paused = The game is paused. Resume it first.
refusal-nothing-to-undo = There is no move to undo.
refusal-peek-too-early = You can peek after the first probe.
refusal-peek-spent = You have used this game's peek.

title-unnamed-map = Unnamed map
title-daily = Daily board { $date }

aid-peek = Assisted: you peeked.
aid-hint = Assisted: you took a hint.
aid-odds = Assisted: you saw the probabilities.
aid-undo = Assisted: you took a move back.
aid-repeat = Assisted: you had seen this board.
aid-seed = Assisted: you chose the seed.
aid-bot = Assisted: the bot played.

tip-start = Begin at { $cell }, the start cell: it is safe.
tip-certain-move = There is a certain move. Keep looking.
tip-must-guess = No cell is certainly safe. You will have to guess.
tip-tangled = No safe cell was found, but this position is too tangled to be sure that there is none.

task-dealing = Looking for a board that needs no guessing…
task-thinking = Thinking…
choice-try-again = Search again
choice-ordinary = Play an ordinary board
choice-cancel = Cancel

notice-game-not-saved = Your games are not being saved. { $cause }
notice-saving-again = Your games are being saved again, and those that were waiting are saved too.
notice-closed-unsaved = { $games ->
    [one] One game
   *[other] { $games } games
} could not be saved in the history.
notice-closed-exported = { $games ->
    [one] One game could not be saved in the history, so it is kept as a replay
   *[other] { $games } games could not be saved in the history, so they are kept as replays
} in { $folder }.
notice-settings-slip = { $cause } Your other settings hold, but no change is saved until you correct the file or delete it.
notice-settings-not-saved = Your settings are not being kept. { $cause }
notice-forked = This game also went on in another program. Both versions are now in the history.
notice-caught-up = This game went on in another program, and is now up to date here.
notice-daily-repeated = You have played this daily board before, so this game sets no record.
notice-map-is-fixed = A map's mines never move, so --no-guess and --logic do not change it.
notice-options-wait = A resumed game keeps its own options. Those you gave apply from the next game.
start-nothing-to-resume = There is no unfinished game to resume. Leave out --resume to start one.

theme-system = System
theme-light = Light
theme-dark = Dark
theme-classic = Classic
pace-slow = Slow
pace-normal = Normal
pace-fast = Fast
