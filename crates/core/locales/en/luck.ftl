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
