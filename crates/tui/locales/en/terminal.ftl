about-buscaminas-tui = Minesweeper in a whole terminal, by keyboard or mouse
arg-buscaminas-tui-file = A map, a board file or a replay to open
arg-buscaminas-tui-ascii = Draw with ASCII characters only
arg-buscaminas-tui-color = Use the colours that the terminal has (the default), some always, none, or this many
no-terminal = buscaminas-tui needs a full-screen terminal for its input and its output. To play line by line, or from a script, run buscaminas.
terminal-failed = The terminal stopped working, and your game is in the history. The system said: { $cause }

paused = Paused
figure-flags = Flags / mines
interactions-made = { $count ->
    [one] 1 interaction
   *[other] { $count } interactions
}
viewport-place = rows { $rows }, columns { $cols }

odds-signs = The chance of a mine, in percent: ✓ is safe and ! is a mine.
odds-signs-estimated = Too tangled to count exactly: the figures are estimates, but ✓ is still safe.

bar-probe = probe
bar-mark = flag
bar-peek = peek
bar-new = new
bar-retry = retry
bar-resume = resume
bar-stop = stop
bar-tell-more = tell me more
bar-dismiss = dismiss
bar-help = help
bar-more = more ({ $page }/{ $pages })
bar-move = move
bar-scroll = scroll
bar-section = section
bar-choose = choose
bar-change = change
bar-back = back
bar-cancel = cancel
bar-play = play
bar-next-field = next field
bar-open = open
bar-complete = complete the path
bar-save = save to a file
bar-export = export
bar-clear = clear all
bar-copy-code = share
bar-mines = mines
bar-run = play
bar-pause = pause
bar-step = step
bar-speed = speed
bar-next-risk = next guess
bar-try-again = try from here

topic-cursor = Getting around
topic-moves = This game
topic-aids = Assistance
topic-boards = Play
topic-games = Look back
topic-program = Program
topic-replays = In a replay
do-zoom-fit = Fit the screen
do-scroll = Scroll a large board
do-wheel = Scroll; with Ctrl, sideways
do-bot-pace = Bot speed…
do-suspend = Suspend
mouse-both = Both buttons

bot-question = The bot plays on from here until you press a key, and the game sets no record. How fast?
settings-shared = The window and the console use these settings too.
settings-shared-but-win = The window and the console use these settings too, but in the console flags also win until you set that here.
open-advice = Boards, replays and positions of other Minesweepers open too, and a folder of replays goes into your history. You can also paste a path, a code, a link or a position at any time.
sent-position = The position was sent to the clipboard.
sent-code = The share code was sent to the clipboard.
sent-select = If your terminal does not allow that, select it here or save it to a file.
sent-too-long = It is too long to show here. If your terminal has no clipboard, save it to a file.

head-map = Map
head-logic = By logic
export-question = Which kind of file?
export-ron = Buscaminas (.ron), which holds everything
export-evf = EVF (.evf), for other Minesweepers
record-trend = The last { $count } wins, from { $least } to { $most }

watch-place = Move { $step } of { $steps }
