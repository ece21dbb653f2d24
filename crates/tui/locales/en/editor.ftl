topic-draw = Draw
topic-arrange = Arrange
topic-logic = Solve and test

editor-tool = Tool: { $name }
editor-help = Click or drag to place mines; the right button removes them. ◎ is the start cell, and ° marks a given cell, which is open from the start.
editor-mines-advice = Space, a click or a drag draws mines. The right button erases.
editor-start-advice = Choose the cell where the player will begin.
editor-given-advice = Choose the cells that will be open from the start.
editor-gave-advice = The cells that are lit have just been given.
editor-moved-advice = Mines have moved from the rings to the cells that are lit.
editor-file = File (optional)
editor-rename-tip = The description is shown to whoever plays the map.
editor-save-tip = With no file, it goes among your maps, where all three programs find it. A file's extension picks its format: .ron keeps everything, and .txt, .mbf and .mine work too.

bar-mine = mine
bar-give = give
bar-start = start
bar-solve = make solvable
bar-test = test
bar-save-map = save
bar-size = size
bar-undo = undo
bar-menu = menu
bar-accept = accept
bar-edit = edit
bar-new-map = new
bar-editor = editor
