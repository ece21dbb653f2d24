records-title = Your games
records-empty = No records yet
records-empty-explained = Finish a game, and your wins, streaks and best times will appear here.
records-unassisted = Without help
records-assisted = Assisted
records-games-count = { $count ->
    [one] 1 game
   *[other] { $count } games
}
records-games = Games
records-wins = Wins
records-streak = Streak
records-best-streak = Best streak
records-best-time = Best time
records-fewest = Fewest interactions
records-best-speed = Best 3BV/s
records-best-efficiency = Best efficiency
records-best-times = Best times
records-no-times = No times yet
records-no-times-explained = Win one of these games to start the plots.

plot-times = { $count ->
    [one] Your first win
   *[other] Your last { $count } wins, and their trend
}
plot-spread = Wins by time taken
plot-bar = From { $from } to { $to } s: { $count }

history-empty = No games yet
history-empty-explained = Every game that you start is kept here, to resume, watch or share.
history-game = game { $number }
history-watch = Watch
history-more = More
history-clear = Clear the history…
history-clear-title = Clear the history?
history-clear-question = { $count ->
    [one] Your one game and its records will be deleted.
   *[other] All { $count } games and every record will be deleted.
} This cannot be undone. Your maps stay.
history-clear-confirm = Delete everything
