notice-progress-not-saved = Your progress is not being saved. { $cause }

## The menu of Learn

practice-puzzles = Puzzles
practice-games = Your games
puzzles-title = Rated puzzles
puzzles-detail = Matched to your level. A wrong answer or a hint costs points.
puzzles-detail-rated = Your rating is { $rating }
drills-title = Drill a pattern
drills-detail = One pattern, until you see it at a glance.
streak-title = Streak
streak-detail = Ever harder, until your first wrong answer.{ $best ->
    [0] {""}
   *[other] {" "}Your best is { $best }.
}
mistakes-title = Your own mistakes
mistakes-detail = { $due ->
    [0] Puzzles from the moves that you got wrong.
    [one] One is ready to practise.
   *[other] { $due } are ready to practise.
}
progress-title = Progress
progress-detail = Your rating, and the patterns that you miss.

## Puzzles

puzzle-dealing = Finding a puzzle…
puzzle-solved = Solved! Pattern: { $name }.
puzzle-lesson = Lesson
puzzle-next = Next puzzle
drills-intro = Each drill starts with the plain pattern, and later mixes in reduced ones. Your rating does not change.
drills-results = { $tried ->
    [0] Not tried yet
   *[other] { $solved } of { $tried } solved
}
drill-title = Drill: { $name }
streak-over = The streak is over, at { $length }. You can still finish this puzzle.
streak-new-best = This is your best streak!
streak-again = New streak
figure-rating = Your rating
figure-rating-explained = An estimate of the difficulty at which you solve half the puzzles. It has a ~ until you have tried enough of them.
figure-difficulty = Difficulty
figure-difficulty-explained = An estimate from the steps that the puzzle takes, on the scale of your rating.
figure-solved = Solved

## Your own mistakes

do-find-safe-move = Find the safe move
safe-move-none = There is a safe move to find only after a game that was lost by a mistake.
safe-move-needless = A mistake: there was no need to guess.
safe-move-punished = Punished: a needless guess always explodes here.
safe-move-offer = Can you find a safe move?
safe-move-offer-named = Can you find a safe move? Use the “{ $name }” pattern.
safe-move-setting = This is the board just before your last move.
safe-move-part = This is a part of the board, just before your last move.
safe-move-too-wide = The reason spans too much of this board to make a puzzle. Go back to read it.
safe-move-back = Back to the game
mistakes-searching = Looking through your games…
mistakes-none = No mistakes to practise. When you guess with a safe cell on offer, or open a mine that the numbers prove, it becomes a puzzle here once that game is over.
mistakes-waiting = That is all for now. { $count ->
    [one] One mistake returns on { $moment }.
   *[other] { $count } mistakes will return, the first on { $moment }.
}
mistakes-all-learnt = You have put every mistake right.
mistake-origin = You missed something here, in a game of { $played }.
mistake-returns = It will return in { $days } days.
mistake-learnt = That makes twice, so it will not return.
figure-due = To practise
figure-times-solved = Times solved

## Progress

progress-weakest = The pattern that you miss most: { $name }.
progress-costliest = The pattern that costs you most time: { $name }, { $time } so far.
progress-studying = { $count ->
    [one] Looking through your games: one to go.
   *[other] Looking through your games: { $count } to go.
}
progress-too-few = Play a few games or solve a few puzzles, and this will show how you do with each pattern.
progress-chart = Your rating over { $count } puzzles
progress-pattern = Pattern
progress-missed = Missed in games
progress-time = Time to see
figure-puzzles-solved = Puzzles solved
figure-learnt = Mistakes put right
figure-learnt-explained = Your own mistakes that you have since solved twice.
