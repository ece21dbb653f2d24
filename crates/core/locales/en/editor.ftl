symmetry-none = No mirror
symmetry-left-right = Left and right
symmetry-top-bottom = Top and bottom
symmetry-both = Four ways

editor-toggle = Place or remove a mine
editor-start-here = Set or remove the start cell
editor-give-here = Give the cell, or cover it again
editor-tool-given = Given
editor-tool-mines = Mines
editor-tool-start = Start
editor-mirror = Mirror
editor-redo = Redo
editor-resize = Size
editor-scatter = Scatter
editor-clear = Clear
editor-flip-across = Flip left to right
editor-flip-down = Flip top to bottom
editor-turn-right = Turn right
editor-turn-left = Turn left
editor-find-start = Find a start cell
editor-make-solvable = Make solvable
editor-move-mines = Move mines instead
editor-test = Test
editor-new = New map
editor-save = Save
editor-save-as = Save as…
editor-rename = Name and description…

editor-copy-name = { $name } (copy)
editor-density = Density
editor-unplayable = Cannot be played
editor-no-start-explained = Choose a start cell, or have one found, to learn whether logic alone can clear this map.
editor-undecided = Logic cannot decide the { $count } marked cells.
editor-searching = Searching…
editor-searching-explained = The solver is at work. Any edit, or Esc, stops it.
editor-start-found = Logic clears this map from { $cell }.
editor-gave = { $count ->
    [0] The map is solvable, and no cell had to be given.
    [one] The map is solvable with 1 more cell given. No mine has moved.
   *[other] The map is solvable with { $count } more cells given. No mine has moved.
}
editor-no-start-found = No start cell turned up that needs no guess. Try Make solvable.
editor-mended = { $count ->
    [0] The map is solvable, and no mine had to move.
    [one] The map is solvable after moving 1 mine.
   *[other] The map is solvable after moving { $count } mines.
}
editor-not-mended = No solvable map turned up with this many mines. Take some away and try again.

editor-resize-title = Size of the board
editor-resize-tip = Rows are added or cut at the bottom, and columns at the right.
editor-resize-confirm = Resize
editor-scatter-title = Scatter mines
editor-scatter-field = How many
editor-scatter-tip = They replace the present mines, and fill { $share } of the cells.
editor-scatter-confirm = Scatter them

editor-unsaved = Unsaved changes
editor-saved-in = Saved in { $file }
editor-unsaved-title = Save your changes?
editor-unsaved-question = “{ $name }” has changes that are not saved. They are lost if you discard them.
editor-save-changes = Save them
editor-discard = Discard them
editor-restored = This is the draft that you left unsaved.
editor-draft-not-kept = This draft would not survive a crash. { $cause }
editor-autosave-failed = Keeping its copy broke down, through a fault in the program. Save it.

editor-return = Back to the editor
editor-arrange = Flip, turn and shift
editor-shift-left = Shift left
editor-shift-up = Shift up
editor-shift-down = Shift down
editor-shift-right = Shift right
editor-recovered = Your unsaved map is waiting in the editor. Press E to go on with it.
editor-name = Name
editor-author = Author
editor-pack = Pack (optional)
editor-description = Description
editor-rename-title = Name and description
editor-save-title = Save the map
key-delete = Del
save-file = File
save-replace = Replace
save-exists = { $path } already exists. Replace it, or choose another name.

map-no-start = No start cell
map-checking = Checking…
custom-not-a-number = { $field }: type a whole number, such as 20.
custom-too-large = { $field }: that number is far too large.
do-cancel = Cancel or dismiss
page-back = Back to the game
