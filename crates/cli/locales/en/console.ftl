greeting = find the mines, and do not step on one
greeting-choices = Choose a board. Enter takes the number in brackets. Or type one of these:
greeting-levels = a standard level
greeting-learn = a course and puzzles
greeting-daily = today's board, the same for everyone
greeting-luck = how much luck; now: { $luck }
luck-how = Now: { $luck }. Choose another, as in: luck fair
greeting-set = the settings: language, screen reader, rules
interactions = { $count ->
    [one] 1 interaction
   *[other] { $count } interactions
}
unfinished = You have an unfinished game ({ $title }, { interactions }). Type resume to take it up.
nothing-to-resume = There is no other unfinished game to take up.

ask = { $what }, { $min } to { $max } [{ $default }]
ask-again = Type a whole number from { $min } to { $max }, or press Enter for { $default }.

how-to-play = Type a row and a column to probe (2 3), m 2 3 to flag a mine, or help.
how-to-win-classic = You win by opening every safe cell.
how-to-win-conjecture = You win by opening every safe cell, or by flagging exactly the mines.
how-risky = The mines are already laid, so even your first probe can explode.

panel-mines = Mines
panel-flags = Flags
window = Rows { $top }–{ $bottom }, columns { $left }–{ $right }. Move: up, down, left, right, view R C.

line-too-long = That line is too long: the limit is { $limit } bytes.
line-not-utf8 = That line is not UTF-8 text. Type it again.
line-unknown = "{ $word }" is not a word I know. Type a row and a column, such as 2 3, or help.
line-unknown-setting = "{ $name }" is not a setting. Type set to list them.
line-usage = That is not how { $word } is used. { $help }
line-needs-cell = Give a row and a column, such as: { $word } 2 3
line-needs-number = Give one number, such as: { $word } 2
line-needs-board = After new, give nothing, a level, or rows, columns and mines: new 12 20 30
line-needs-map = Give a map's name, file or share code, such as: map classroom
line-takes-nothing = Type { $word } alone, with nothing after it.

no-board = { $why } Type { $again } to search again, { $ordinary } for a board that may need a guess, or { $cancel }.
work-cancelled = Cancelled.
no-advice = The solver has no answer here.
paused = Paused, and the clock is stopped. Press Enter to go on.
peek-countdown = * is a mine. Hiding in { $seconds }

ending-cry = { $word }! { $reason }
ending-tally = Mines found: { $found }. Not found: { $unfound }.{ $wrong ->
    [0] {""}
   *[other] {" "}Wrong flags: { $wrong }.
} Interactions: { $interactions }.
ending-pace = Time: { $time }. 3BV: { $solved }/{ $bbbv }, at { $speed } 3BV/s and { $efficiency } efficiency.
give-up-question = Give up and see the mines? Type yes, no, or save to keep it for later
give-up-declined = The game goes on.
delete-question = Delete it? Type yes or no
another-game = Another game? Press Enter, or type retry, undo or exit
another-map = Next map? Press Enter, or type retry or exit

left-saved = Your game is saved. To go on with it: buscaminas --resume
left-untouched = You made no move, so there is nothing to keep. See you soon.
left-not-saved = This game could not be saved.

bot-playing = The bot is playing (Ctrl-C stops it)
bot-played = { $count ->
    [0] The bot made no move.
    [one] The bot made 1 move, at { $cell }.
   *[other] The bot made { $count } moves, the last at { $cell }.
}

odds-key = Chance of a mine, in %. ok: safe. **: a mine.
odds-far = Away from the numbers: { $chance }.
odds-safe = Safe: { $cells }.
odds-more = { $count } more
odds-lowest = Lowest risks beside a number: { $risks }.
odds-risk = { $chance } at { $cell }

setting-is = { $label }: { $value }.
setting-usage = After set { $name }, type one of these: { $values }.
settings-how = To change one: set first-probe risky, or set expansion off. For the window and the terminal UI there are also { $others }.

records-other-groups = Your other records:
records-group = records { $number }
records-no-such-group = After records, give nothing, or a number from 1 to { $count }.
history-words = With a game's number: resume N, review N or delete N. To narrow or sort the list, try history won speed, or history ?.
history-more = To list all { $count } games: buscaminas stats --history
maps-words = To play one, type map and its name.
lesson-offer = To study this pattern, type lesson.
ending-next-map = To go on with the pack, type next.
find-offer = Type find to try, or lesson to learn it.
