luck-classic = Classic luck
luck-fair = Fair guesses
luck-strict = Strict guesses

group-logic = { $grade } logic
notice-guesses-not-ruled = The mines of a map or the daily board never move, so --guesses does not change this game.

arg-logic = Deal such a board of exactly this grade
arg-guesses = Guesses are left to luck (the default); under fair a forced one always survives; under strict a needless one also explodes

settings-logic = The logic that those boards take
settings-logic-any = Any
settings-guesses = Guesses
settings-guesses-luck = Left to luck
settings-guesses-fair = Fair
settings-guesses-strict = Strict

ruling-saved = Saved! You had to guess, so the mine that lay there has moved.
ruling-punished = That guess was needless, and under strict guesses a needless one always explodes.
ruling-immovable = You had to guess, but this mine could not move: that would have gone against what you had been shown.
ruling-withheld = That guess was not played: the position is too tangled to find a way of making it safe. Try another cell.
rule-lifted = You have seen the mines, so they no longer move.
judgement-saved = a forced guess, which the rule kept safe.
judgement-punished = a needless guess, which the strict rule made explode: { $safe } was proven safe.
postmortem-punished = Punished: a needless guess always explodes here, and { $safe } was certainly safe.
