records-new = { $count ->
    [one] New record: { $records }!
   *[other] New records: { $records }!
}
best-time = best time
best-interactions = fewest interactions
best-speed = best 3BV/s
best-efficiency = best efficiency

status-playing = Unfinished
status-won = Won
status-lost = Lost
status-quit = Given up

group-daily = Daily boards
group-no-guess = no guessing
group-conjecture = flags can win
group-assisted = assisted

store-settings-set-aside = The settings file was damaged, so the defaults are in use. It is kept as { $path }.
store-newer-games = { $path } comes from a later Buscaminas (version { $found }; this one reads up to { $known }), and is left untouched. Update to use it.
store-no-such-game = Game { $id } is not in the history, or cannot be read.

replay-board-mismatch = The replay's board does not fit its size, mine count or start cell.
replay-too-much-undone = This replay undoes more than 20 million opened cells, which would take too long to play back. Delete its repeated probes and undos in a text editor.
