do-analyze = Analyze a position
analysis-title = Position
analysis-number = Type the cell's number
analysis-cover = Cover the cell
analysis-total = Total of mines…
analysis-empty = Stuck in another Minesweeper? Paste its position here as text, or pick a cell and type its number. You get each cell's chance of a mine, and the best move.
analysis-correct = To correct a cell, pick it and type its number.
analysis-total-title = How many mines?
analysis-total-advice = Give the total of the whole board, flagged mines included.
analysis-total-missing = This looks like a game in progress, but it does not say how many mines it has. { analysis-total-advice }
analysis-suspects = This position is impossible: { $count ->
    [one] the number at { $cell } contradicts the others. Correct it to go on.
   *[other] its numbers contradict each other. It may be any of the { $count } marked ones that is wrong: check them.
}
analysis-check-cells = { $clash } Check the cells around there.
analysis-check-total = { $clash } Check the total and the numbers.
analyze-finished = Every covered cell is a mine, so nothing is left to probe.
