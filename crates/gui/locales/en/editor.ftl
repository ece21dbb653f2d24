editor-help = Click or drag to place mines, or start on a mine to remove them. The right button always removes. The wheel zooms, and a middle drag pans.
editor-mines-advice = Click or drag to draw mines. The right button erases.
editor-start-advice = Click the cell where the player will begin.
editor-given-advice = Click or drag over the cells that will be open from the start.
editor-gave-advice = The cells with an amber frame have just been given.
editor-moved-advice = Mines have moved from the rings to the amber frames.
editor-done = Done
editor-library-tip = It will be among your maps, here and in the terminal programs.

editor-in-library = In my maps
editor-in-file = In a file
editor-file-tip = The extension picks the format. Only .ron is sure to keep everything; .txt, .mbf and .mine work too.
