analysis-help = Paste a position at any time, as you paste anything in this terminal. To correct a cell, go to it or click it, and type its number. A right click covers it.
bar-analyze = analyze
bar-number = number
bar-cover = cover
bar-total = total of mines
