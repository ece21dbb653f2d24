analysis-paste = Paste
analysis-covered = Covered
analysis-confirm = Analyze
analysis-mouse = Click a cell, then type its number or pick it under the board. A right click covers the cell.
