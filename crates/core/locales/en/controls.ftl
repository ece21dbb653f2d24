# Words that the front ends share.

key-space = Space
key-enter = Enter
key-home = Home
key-end = End
key-page-up = PgUp
key-page-down = PgDn
key-shift = Shift+{ $key }

custom-title = Custom board

open-title = Open a board or a replay
open-field = File, map name or share code

help-mouse = Mouse

mouse-click = Click
mouse-right = Right click
mouse-ctrl = Ctrl+click
mouse-middle = Middle click
mouse-wheel = Wheel

do-zoom-in = Zoom in
do-zoom-out = Zoom out

export-title = Export the replay

library-title = Maps

records-best-times = Best times

viewer-reviewing = Reviewing…

heading-board = Board
heading-result = Result
heading-played = Played
heading-size = Size
