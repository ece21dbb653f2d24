close = Close
dismiss = Dismiss
board-name = Board, { $size }
cell-name = Row { $row }, column { $col }: { $tile }

about-buscaminas-gui = Minesweeper in a window, with a map editor
arg-buscaminas-gui-file = A map, a board file or a replay to open
launch-no-display = There is no display to open a window on: neither DISPLAY nor WAYLAND_DISPLAY is set.
launch-no-library = The window needs the system library { $library }, which is missing. Install it with your package manager.
launch-no-x11 = The window needs the system libraries libX11, libX11-xcb, libXcursor and libXi, and one of them is missing. Install it with your package manager.
launch-failed = The window could not open. Check that the display is running and has OpenGL. The system said: { $cause }
launch-other-programs = You can play in this terminal with buscaminas-tui (full screen) or buscaminas (line by line).

do-zoom-whole = Show the whole board
do-pan = Pan

header-face = Start a new game
header-flags = Flags: { $flags }. Mines: { $mines }
header-clock = Clock: { $time }
header-interactions = Interactions so far: { $count }
header-count-name = { $count ->
    [one] interaction
   *[other] interactions
}
pause-end = End the pause
bot-stop = Stop

dock-ready = Click any cell to begin. Right-click to plant a flag.
dock-paused = Your game is paused. Click the board to go on.
dock-odds = Each figure is the chance of a mine, in percent. A green circle is safe, and a triangle is a mine.
dock-odds-shades = The redder a cell, the likelier a mine. Zoom in to read the chances.
copied-code = The share code is on the clipboard.
copied-position = The position is on the clipboard.
sound-no-device = No sound device was found, so the game stays silent. Connect one, then turn sound off and on.

ending-won = You win!
ending-lost = BOOM!
ending-gave-up = Game over

custom-density-name = Mine density

open-tip = You can paste a code, a path or a position from another Minesweeper at any time. A folder of replays goes into your history.
open-drop = Dropping a file on the window opens it too.
open-confirm = Open
open-browse = Browse…
open-folder = Import a folder…
open-nothing-picked = No file was chosen. If no dialog appeared, type the file's path above.

help-rules = Rules
help-course = Take the course
help-keys = Keyboard
help-probe = Probe
help-zoom = Zoom, pan
help-chord-explained = A chord opens all the neighbours of a number that has that many flags around it. Both buttons together chord too.
help-more = Tab moves between the controls, and Esc returns to the board. Paste a share code to play it.
mouse-number = Click a number
mouse-drag = Middle drag
