arg-level = Play beginner, intermediate or expert
arg-rows = Rows of a custom board, 1 to 1000
arg-cols = Columns of a custom board, 1 to 1000
arg-mines = Mines of a custom board; by default 10 for every 81 cells
arg-map = Play a map: a file, the name of a bundled or saved map, or a share code
arg-daily = Play today's board, the same for everyone
arg-seed = Deal the board that this number stands for
arg-first-probe = The first probe opens an area (the default), is only safe, or may explode
arg-win = Win by clearing the board, or also by flagging exactly the mines
arg-no-guess = Deal a board that logic alone can clear
arg-no-expand = A zero does not open its neighbours
arg-question-marks = Marking a flag turns it into a question mark
arg-resume = Take up the unfinished game played last
arg-lang = Speak English or Spanish, whatever the locale
arg-help = Show this help
arg-version = Show the version

usage-usage = Usage:
usage-commands = Commands
usage-arguments = Arguments
usage-options = Options
usage-error =
    { $cause }
    Run "{ $program } --help" to see what it takes.
usage-missing-value = { $arg } needs a value.
usage-bad-choice = "{ $value }" is not a choice for { $arg }. The choices are: { $valid }.
usage-bad-value = "{ $value }" is not a valid value for { $arg }.
usage-unknown = "{ $word }" is not a command or an option here.
usage-missing = This is missing: { $arg }.
usage-repeated = { $arg } can be given only once.
usage-conflict = { $arg } cannot be used with { $other }.
usage-unreadable = The command line cannot be read.
usage-suggestion = { $cause } Did you mean { $word }?
