records-title = Your games
records-unreadable = Your games cannot be read
records-empty = No records yet
records-unassisted = Unassisted
records-assisted = Assisted
records-games-count = { $count ->
    [one] 1 game
   *[other] { $count } games
}
records-no-times = No times yet

plot-times = { $count ->
    [one] Your first win
   *[other] Your last { $count } wins, and their trend
}
plot-spread = Wins by time taken
plot-spread-speed = Wins by 3BV/s
plot-spread-efficiency = Wins by efficiency
plot-bar = From { $from } to { $to }: { $count }

history-empty = No games yet
history-game = game { $number }
history-more = More
history-delete = Delete…
history-clear = Clear the history…
history-remove = Remove this player's games…
