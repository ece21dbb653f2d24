# Words that the window and the terminal UI share.

key-space = Space
key-enter = Enter
key-home = Home
key-end = End
key-page-up = PgUp
key-page-down = PgDn
key-shift = Shift+{ $key }

do-step = Move the cursor
do-frontier = Next or previous edge cell
do-probe = Probe, or chord a number
do-mark = Flag
do-chord = Chord
do-new-game = New game
do-retry = Same board again
do-undo = Undo
do-pause = Pause
do-give-up = Give up
do-custom = Custom board…
do-daily = Daily board
do-no-guess = No guessing
do-hint = Hint
do-nudge = Is there a safe move?
do-odds = Probabilities
do-peek = Peek
do-bot = Let the bot play
do-open = Open…
do-copy-position = Copy the position
do-copy-code = Copy the share code
do-settings = Settings
do-help = How to play
do-menu = Menu
do-quit = Quit

options-wait = This applies from the next game on.

dock-start = Begin at the marked cell: it is safe.
dock-bot = The bot is playing. Press any key to take over.

code-after-the-end = The share code gives the mines away, so you can copy it once the game is over.

figure-time = Time
figure-interactions = Interactions

custom-title = Custom board
custom-rows = Rows
custom-cols = Columns
custom-mines = Mines
custom-density = { $share } of the cells are mines. Expert has { $expert }.

open-title = Open a board or a replay
open-field = File, map name or share code

settings-theme = Theme
settings-language = Language
settings-system-language = Automatic
settings-click-chords = Clicking a number chords
settings-no-guess = Deal boards that need no guessing
settings-expansion = A zero opens its neighbours
settings-question-marks = Question marks
settings-flags-win = Flagging every mine also wins
settings-first-probe = The first probe

help-rule = Open every cell that has no mine. A number tells how many of the eight cells around it hold one.
help-mouse = Mouse

mouse-click = Click
mouse-right = Right click
mouse-ctrl = Ctrl+click
mouse-middle = Middle click
mouse-wheel = Wheel

do-zoom-in = Zoom in
do-zoom-out = Zoom out

do-records = Records
do-history = History

export-title = Export the replay

dock-daily = { $title }: the same for everyone, with no guessing. Begin at the marked cell.
dock-aim = Pick the patch to see for 3 seconds. You have one peek a game, and that game sets no record.

dock-peeking = Look closely! { $seconds } s
library-title = Maps
library-by = By { $author }

records-empty-explained = Finish a game, and your wins, streaks and best times will appear here.
records-games = Games
records-wins = Wins
records-streak = Streak
records-best-streak = Best streak
records-best-time = Best time
records-fewest = Fewest interactions
records-best-speed = Best 3BV/s
records-best-efficiency = Best efficiency
records-best-times = Best times

history-empty-explained = Every game that you start is kept here, to resume, watch or share.
history-clear-title = Clear the history?
history-clear-question = { $count ->
    [one] Your one game and its records will be deleted.
   *[other] All { $count } games and every record will be deleted.
} This cannot be undone. Your maps stay.
history-clear-confirm = Delete everything

do-review = Review

viewer-after-the-end = You can review this game once it is over.
viewer-back = Back
viewer-play-or-pause = Play or pause
viewer-try-again = Try again from here
viewer-play-board = Play this board
viewer-secret = This game is not over, so its mines stay hidden. Resume it from the history.
viewer-reviewing = Reviewing…
viewer-fatal = The next move, at { $cell }, loses the game. { $verdict }
viewer-ahead = Coming next · { $judged }
