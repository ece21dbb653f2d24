level-ranking-beginner = Beginner 8×8
do-figures = All figures
figures-too-early = The figures come once the game is over.

figure-time-explained = From the first probe to the last move, without pauses.
figure-estimated = Estimated
figure-estimated-explained = The time that the whole board would take at this pace.
figure-correctness = Correctness
figure-correctness-explained = The share of your clicks that did something useful.
figure-throughput = Throughput
figure-throughput-explained = The 3BV cleared for each useful click.
figure-path = Path
figure-path-explained = How far the pointer moved, at 16 pixels a cell.
figure-rqp-explained = The time divided by the 3BV/s. Lower is better.
figure-stnb-explained = One score for all the ranking's boards. Higher is better.
bbbv-under-least = { $bbbv } (<{ $least })
under-least-bbbv = The world ranking counts no win here with 3BV <{ $least }.

settings-racing = For racing
settings-cell-size = Cell size
settings-mines-left = Count the mines left
settings-fine-clock = Tenths of a second on the clock
settings-live-figures = Live 3BV/s and efficiency
cell-size-fit = Fit
cell-size-small = Small
cell-size-medium = Medium
cell-size-large = Large

facet-player = Player
facet-style = Style
facet-date = Date
facet-order = Order
filter-played-here = Played here
filter-imported = All imported
filter-all-boards = All boards
filter-maps = Maps
filter-all-results = All results
filter-won = Won
filter-lost = Lost
filter-quit = Given up
filter-unfinished = Unfinished
filter-restarts = Restarts
filter-any-style = Any style
filter-no-flag = No flags
filter-flags = With flags
filter-unassisted = Unassisted
filter-assisted = Assisted
filter-no-guess = No guessing
filter-any-date = Any date
filter-today = Today
filter-week = Last 7 days
filter-month = Last 30 days
filter-any-start = Any first probe
filter-opening = Opening start
filter-safe = Safe start
filter-risky = Risky start
order-latest = Latest first
order-oldest = Oldest first
order-fastest = Best time
order-slowest = Worst time
order-worst-speed = Worst 3BV/s
order-worst-efficiency = Worst efficiency
order-most-bbbv = Highest 3BV
order-least-bbbv = Lowest 3BV
order-most-interactions = Most interactions
ranking-time = By time
ranking-speed = By 3BV/s
ranking-efficiency = By efficiency
ranking-bbbv = Time for each 3BV
ranking-each-bbbv = Best time for each 3BV

imported-player = { $name } (imported)
imported-unnamed = No name (imported)
history-listed = { $count ->
    [0] No games
    [one] 1 game
   *[other] { $count } games
}
history-restarts = { $count ->
    [one] 1 restart not counted
   *[other] { $count } restarts not counted
}
history-no-match = No game matches these filters.
history-delete-title = Delete this game?
history-delete-question = { $title }, played on { $played }, will leave your history and your records. This cannot be undone.
history-delete-confirm = Delete
history-deleted = Game { $id } was deleted.
history-remove-title = Remove these imported games?
history-remove-question = { $player }: { $count ->
    [one] 1 game
   *[other] { $count } games
} will leave your history and your records. The replay files stay, and can be imported again.
history-remove-confirm = Remove
