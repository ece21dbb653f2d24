learn-up-next = next
rules-controls = The arrows move. { $probe } or a click opens a cell, and { $flag } or a right click flags it.

bar-lesson = lesson
bar-safe-move = safe move
bar-all-keys = all the keys
bar-course = learn with the course
