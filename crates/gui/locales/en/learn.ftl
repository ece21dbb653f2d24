learn-lesson = Lesson
learn-entry-done = { $name }, finished
learn-mines-left = Mines left: { $count }
learn-mouse = Click a safe cell. Right-click a mine.
