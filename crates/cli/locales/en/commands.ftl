failure-exists = { $cause } Add --force to replace it.
failure-output = Cannot write the output: { $cause }
file-remark = { $path }: { $remark }
written = Wrote { $path }.

batch-reading = { $count ->
    [one] Reading 1 file
   *[other] Reading { $count } files
}
batch-no-files = { $path } is a folder with no file that can be read.
batch-bad = { $bad } of { $count } files could not be used.

heading-name = Name
heading-title = Title
heading-author = Author
heading-mines = Mines
heading-logic = Logic
heading-format = Format
heading-open-cells = Open cells
heading-start = Start
heading-given = Given cells
heading-description = Description
heading-code = Share code
heading-player = Player
heading-interactions = Interactions
heading-solved = Solved 3BV
heading-results = Results
heading-wins = Wins
heading-longest = Longest
heading-game = Game

maps-how = Play one with: buscaminas --map NAME

inspect-shape = { $openings ->
    [one] 1 opening
   *[other] { $openings } openings
}, { $islands ->
    [one] 1 island
   *[other] { $islands } islands
}
inspect-clicks = { $left } left, { $right } right, { $double } double

analyze-legend = Two digits: chance of a mine, in %. ok: safe. **: a mine. < >: the best move.

import-next = stats shows their records, stats --patterns what they say about your play, and import --remove takes them out again.
import-remove-question = Delete { $count ->
    [one] 1 imported game
   *[other] { $count } imported games
} from the history? The files are not touched. Type yes or no [no]
review-tally = Probes and chords: { $moves }. Proven safe: { $safe }.

simulate-playing = Playing (Ctrl-C stops)
simulate-stopped = Stopped after { $games } of { $wanted ->
    [one] 1 game
   *[other] { $wanted } games
}.
simulate-setup = { $board }. First probe: { $first }. Effort: { $effort }. Seed: { $seed }.
simulate-score = The bot won { $wins } of { $games }: { $rate } (95% interval: { $low } to { $high }).

stats-none = You have not played yet. Run buscaminas to start a game.
history-assisted = * assisted. In the records, a loss that was undone is still a loss.
history-how = stats --history lists every game. With a game's number: play --game N takes it up, review --game N judges it, and stats --export N writes its replay.
clear-question = Delete { $count ->
    [one] your only game
   *[other] your { $count } games
} and every record, for good? Type yes or no [no]
clear-unanswered = Nothing was deleted. Add --yes to delete without being asked.
clear-done = { $count ->
    [0] Nothing was deleted.
    [one] Deleted 1 game and every record.
   *[other] Deleted { $count } games and every record.
}

puzzles-task = Find every cell that is certainly safe or certainly a mine. A + is a known mine. The answers are at the end.
puzzles-seed = Seed: { $seed }.
puzzles-missed = { $count ->
    [one] This is your one mistake still to put right.
   *[other] You have { $count } mistakes still to put right. The latest come first, and --count prints more.
}
puzzles-none-missed = None of your mistakes has that pattern.
puzzle-title = Puzzle { $number }
puzzle-figures = Mines left: { $left } · Rating: { $rating }
puzzle-answer = Answer { $number }: { $name }.
puzzle-safe = Safe: { $cells }.
puzzle-mines = Mines: { $cells }.
