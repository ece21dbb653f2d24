# What the screens of `ui` say, in every front end.

custom-rows = Rows
custom-cols = Columns
custom-mines = Mines
custom-density = { $share } of the cells are mines. Expert has { $expert }.

viewer-after-the-end = You can review this game once it is over.
code-after-the-end = The share code gives the mines away, so you can copy it once the game is over.
edit-after-the-end = The editor shows the mines, so you can edit this board once the game is over.
viewer-secret = This game is not over, so its mines stay hidden. Resume it from the history.
nothing-to-do = That would change nothing just now.

figure-time = Time
figure-interactions = Interactions
figure-speed-explained = The speed. 3BV is the fewest clicks that clear a board without flags.
figure-efficiency-explained = The 3BV cleared for each click. Chords can lift it above 100%.

exported = Saved as { $path }

history-empty-explained = Every game that you start is kept here, to resume, watch or share.
history-clear-title = Clear the history?
history-clear-question = { $count ->
    [one] Your one game and its records will be deleted.
   *[other] All { $count } games and every record will be deleted.
} This cannot be undone. Your maps stay.
history-clear-confirm = Delete everything
pause-resume = Resume
history-watch = Watch
viewer-play-board = Play this board
do-edit-board = Edit this board
viewer-export = Export the replay…

library-anonymous = No author named
library-by = By { $author }
library-delete-title = Delete this map?
library-delete-question = The file of “{ $name }” will be deleted. This cannot be undone.
custom-play = Play
library-edit = Edit
do-copy-code = Copy the share code
library-delete = Delete
library-show-mines = Show the mines
library-yours = Your maps
library-bundled = Lessons and pictures
library-won = Won
library-won-assisted = Won with help
library-shelf = { $name } · { $won } of { $count } won
do-next-map = Next map
pack-next = Next: { $name }.
pack-done = That was the last map of the pack.
pack-no-next = No map comes after this board.
pack-opened = { $count ->
    [one] This is the only map of its pack.
   *[other] This is the first of a pack of { $count } maps.
}

do-step = Move the cursor
do-leap-eight = Move eight cells
do-edge = Jump to an edge
do-frontier = Next or previous edge cell
do-next-number = Next number with work left
do-probe = Probe, or chord a number
do-mark = Flag
do-chord = Chord
do-undo = Undo
do-pause = Pause
do-give-up = Give up
do-hint = Hint
do-nudge = Is there a safe move?
do-odds = Probabilities
do-peek = Peek
do-bot = Let the bot play
do-new-game = New game
do-retry = Same board again
do-custom = Custom board…
do-daily = Daily board
do-no-guess = No guessing
do-library = Maps…
do-open = Open…
do-review = Review
do-records = Records
do-history = History
do-editor = Map editor
do-copy-position = Copy the position
do-settings = Settings
do-sound = Sound on or off
do-menu = Menu
do-help = How to play
do-quit = Quit
figure-found = Mines found
no-number-with-work = No number has a covered neighbour without a flag.
options-wait = This applies from the next game on.
status-chance = At { $cell }: { $chance }
dock-daily = { $title }: the same for everyone, with no guessing. Begin at the marked cell.
dock-start = Begin at the marked cell: it is safe.
status-paused = Your game is paused, with its clock stopped and its board hidden.
dock-bot = The bot is playing. Press any key to take over.
dock-peeking = Look closely! { $seconds } s
dock-aim = Pick the patch to see for 3 seconds. You have one peek a game, and that game sets no record.
status-odds = Each figure is the chance of a mine, in percent.
status-odds-estimated = This position is too tangled to count exactly, so the figures are estimates. Cells shown as safe still are.
status-ready = Probe any cell to begin.
status-given = Some cells are open already. Work out a safe one from their numbers.
dock-cells-left = { $count ->
    [one] 1 safe cell to go
   *[other] { $count } safe cells to go
}

records-empty-explained = Finish a game, and your wins, streaks and best times will appear here.
records-games = Games
records-wins = Wins
records-best-time = Best time
records-streak = Streak
records-best-streak = Best streak
records-fewest = Fewest interactions
records-best-speed = Best 3BV/s
records-best-efficiency = Best efficiency
records-no-wins = Win one of these games to set a time.
records-no-times-first-probe = A board won by its first probe sets no time.

settings-no-guess-opens = Without guessing, the first probe always opens an area.
switch-on = on
switch-off = off
settings-system-language = Automatic
settings-theme = Theme
settings-language = Language
settings-screen-reader = Sentences for a screen reader, with no board drawn
settings-animations = Animations
settings-sound = Sound
sound-on = Sound is on.
sound-off = Sound is off.
settings-click-chords = Clicking a number chords
settings-bot-pace = The bot's speed
settings-no-guess = Deal boards that need no guessing
settings-expansion = A zero opens its neighbours
settings-question-marks = Question marks
settings-flags-win = Flagging every mine also wins
settings-first-probe = The first probe

viewer-play-or-pause = Play or pause
viewer-step-back = Previous move
viewer-step-on = Next move
viewer-skip = Seek back or on
viewer-first = To the start
viewer-last = To the end
viewer-previous-risk = Previous guess or mistake
viewer-next-risk = Next guess or mistake
viewer-timeline = Timeline
viewer-faster = Faster
viewer-slower = Slower
viewer-try-again = Try again from here
page-keys = Keys
viewer-back = Back
viewer-title = Replay
figure-clicks-explained = Left: { $left }. Right: { $right }. Double: { $double }.
figure-bbbv-explained = 3BV is the fewest clicks that clear a board without flags.
figure-efficiency = Efficiency
figure-clicks = Clicks
figure-zini-explained = An estimate of the fewest clicks that clear this board with flags and chords.
figure-openings = Openings
figure-openings-explained = The areas of zeros, each of which opens with one click.
figure-islands = Islands
figure-islands-explained = The groups of numbers that touch no opening.
viewer-fatal = The next move, at { $cell }, loses the game. { $verdict }
viewer-ahead = Coming next · { $judged }
