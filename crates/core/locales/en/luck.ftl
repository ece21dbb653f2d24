do-luck = How much luck?
luck-classic = Classic luck
luck-fair = Fair guesses
luck-strict = Strict guesses
luck-graded = Logic: { $grade }
luck-graded-strict = Logic: { $grade }, strict
luck-no-guess-strict = Logic only, strict
luck-classic-line = You may have to guess, and a guess may explode.
luck-fair-line = When you have to guess, you always survive.
luck-strict-line = A forced guess survives; a needless one explodes.
luck-no-guess-line = Logic alone can clear every board.
luck-is-fixed = Luck is a choice for random boards. The mines of a map or the daily board never move.
luck-not-this-one = This game keeps to "{ $this }". "{ $next }" applies from the next new one.

group-logic = { $grade } logic
notice-guesses-not-ruled = The mines of a map or the daily board never move, so --guesses does not change this game.

arg-logic = Deal such a board of exactly this grade; evil alone is 20×30 with 130 mines
arg-guesses = Guesses are left to luck (the default); under fair a forced one always survives; under strict a needless one also explodes

settings-general = General
settings-comforts = Comforts
settings-rules = Rules
settings-click-flags = Clicking a number flags its sure mines
settings-fade-numbers = Finished numbers fade
settings-count-down = Numbers count down as you flag
settings-luck = How much luck
settings-logic = The logic that those boards take
settings-logic-any = Any
settings-guesses = Guesses
settings-guesses-luck = Classic
settings-guesses-fair = Fair
settings-guesses-strict = Strict

ruling-saved = Saved! You had to guess, so the mine that lay there has moved.
ruling-punished = That guess was needless, and under strict guesses a needless one always explodes.
ruling-immovable = You had to guess, but this mine could not move: that would have gone against what you had been shown.
ruling-withheld = That guess was not played: the position is too tangled to find a way of making it safe. Try another cell.
ruling-lifted = You have seen the mines, so they no longer move.
judgement-saved = a forced guess, which the rule kept safe.
judgement-punished = a needless guess, which the strict rule made explode: { $safe } was proven safe.
postmortem-punished = Punished: a needless guess always explodes here, and { $safe } was certainly safe.
