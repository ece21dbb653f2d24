do-learn = Learn
do-lesson = Lesson on this pattern
learn-no-pattern = No pattern has been named yet. A hint names one.

learn-step = Step { $current } of { $total }
learn-done = done
figure-mines-left = Mines left

learn-do-safe = Safe
learn-do-mine = Mine
learn-do-next = Next
learn-do-previous = Previous
learn-do-open = Open
learn-do-back = Back

learn-invitation = New to Minesweeper? “Learn” teaches it from the start.

## How to play

how-to-count = Mines hide under some cells. A number tells how many of the eight cells around it hold one.
how-to-flag = Use the numbers to find the mines, and flag them. Here the lowest 1 touches just one covered cell.
how-to-win = Open every cell that has no mine, and you win. Open a mine, and the game is lost.

## The course

course-title = The course
course-intro = From what a number means to winning Expert. Each lesson takes a few minutes.
course-all = All lessons
course-done = { $done } of { $total } finished
course-go-on = { $done ->
    [0] Start
   *[other] Continue
}: { $lesson }
course-skip = Skip
course-lesson-done = Well done! That finishes the lesson.
course-next-lesson = Next: { $lesson }
course-play-expert = Play Expert

legend-label = { $label } is at { $cell }.
legend-undecided = Undecided: { $cells }.
legend-safe = Safe: { $cells }.
legend-mines = Mines: { $cells }.

## An exercise: what it asks, and what it says of an answer

exercise-all-certain = Mark every cell that is certain: the safe ones and the mines.
exercise-one-safe = Find a cell that is certainly safe.
exercise-safest = Nothing is certain. Pick the cell with the least risk.
exercise-clear = Open every safe cell.
exercise-right = Right!
exercise-because = Right! { $reason }
exercise-left-to-find = { $count ->
    [0] Right! Nothing else is certain here.
    [one] Right. One more to find.
   *[other] Right. { $count } more to find.
}
exercise-left-to-open = { $count ->
    [0] Board cleared!
    [one] Right. One safe cell to go.
   *[other] Right. { $count } safe cells to go.
}
exercise-good-guess = Right! At { $risk }, no cell has less risk.
exercise-wrong = { $reason } Try again.
exercise-riskier = That cell has a { $risk } chance of a mine. There is a better choice.
exercise-chord-instead = That cell is safe, but use a chord here: choose a number that has all its flags.
exercise-odds = Nothing is certain, so here is each cell's chance of a mine.
