arg-board = List only one board: beginner, intermediate, expert, 8x8, daily, maps, or such as 12x20/30
arg-result = List only the games won, lost, quit or unfinished, or the restarts
arg-style = List only one style: no-flag, flags, unassisted, assisted or no-guess
arg-date = List only today, week, month, or a year such as 2026
arg-player = List only the imported games of this player, or with here those played here
arg-sort = Sort by time, speed, efficiency, 3bv or interactions, the best first; or oldest
arg-delete = Delete the game with this number
filter-unknown = { $option } takes one of: { $words }.
filter-no-imports = No games have been imported, so there is no player to choose. Leave out --player.
filter-words = These words can follow. { $words }

help-figures = Show and explain every figure of the game that has ended
help-delete = Delete a game from the history and the records: delete 12
records-words = Other views: records speed, efficiency, 3bv or no-flag. For them all: records ?.
ending-interactions = Interactions: { $interactions }.
ending-estimate = { $pace } Estimated time: { $time }.
