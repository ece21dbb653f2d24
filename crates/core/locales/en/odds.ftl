clash-no-room = This position is impossible: the { $number } at { $cell } touches { $covered ->
    [0] no covered cell
    [one] only 1 covered cell
   *[other] only { $covered } covered cells
}.
clash-numbers = This position is impossible: the number at { $cell } contradicts the numbers near it.
clash-too-few = This position is impossible: its numbers need at least { count-mines }, but the total is { $total }.
clash-too-many = This position is impossible: the total is { count-mines }, but there is room for { $most } at most.
clash-total = This position is impossible: its numbers cannot be met with exactly { count-mines }.

effort-quick = Quick
effort-thorough = Thorough

advice-safe = { $cell } is safe.
advice-first = The first probe is always safe, and { $cell } is a good place to start.
advice-first-risky = The first probe has a risk of { $risk } anywhere, and { $cell } is a good place to start.
advice-guess = Nothing is certain. The best guess is { $cell }, with a risk of { $risk }.
advice-estimate = This position is too tangled to work out exactly. The best guess seems to be { $cell }, with an estimated risk of { $risk }.
advice-fifty-fifty = No other move can ever settle that cell, so it is best to try it now.
advice-prospects = { $safest } is safer ({ $least }), but does less for the moves after it.
advice-endgame = With the best play from there, the chance of winning is { $win }.
advice-endgame-riskier = { $safest } is safer ({ $least }), but this guess gives the best chance of winning: { $win }.
