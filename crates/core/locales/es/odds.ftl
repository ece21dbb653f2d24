clash-no-room = Esta posición es imposible: el { $number } de { $cell } { $covered ->
    [0] no toca ninguna casilla cubierta
    [one] solo toca 1 casilla cubierta
   *[other] solo toca { $covered } casillas cubiertas
}.
clash-numbers = Esta posición es imposible: el número de { $cell } contradice a los números cercanos.
clash-too-few = Esta posición es imposible: sus números necesitan al menos { count-mines }, pero el total es { $total }.
clash-too-many = Esta posición es imposible: el total es de { count-mines }, pero hay espacio para { $most } como máximo.
clash-total = Esta posición es imposible: sus números no se pueden cumplir con exactamente { count-mines }.

effort-quick = Rápido
effort-thorough = Minucioso

advice-safe = La casilla { $cell } es segura.
advice-first = El primer sondeo siempre es seguro, y { $cell } es un buen lugar para empezar.
advice-first-risky = El primer sondeo tiene un riesgo del { $risk } en cualquier casilla, y { $cell } es un buen lugar para empezar.
advice-guess = No hay nada seguro. La mejor apuesta es { $cell } (riesgo: { $risk }).
advice-estimate = Esta posición es demasiado compleja para calcularla con exactitud. La mejor apuesta parece ser { $cell } (riesgo estimado: { $risk }).
advice-fifty-fifty = Ninguna otra jugada podrá aclarar esa casilla, así que conviene probarla ya.
advice-prospects = { $safest } es más segura ({ $least }), pero ayuda menos en las jugadas siguientes.
advice-endgame = Jugando lo mejor posible desde ahí, la probabilidad de ganar es del { $win }.
advice-endgame-riskier = { $safest } es más segura ({ $least }), pero esta apuesta da la mayor probabilidad de ganar: { $win }.
