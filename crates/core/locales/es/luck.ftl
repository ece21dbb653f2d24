luck-classic = Azar clásico
luck-fair = Azar justo
luck-strict = Azar estricto

group-logic = sin adivinar, { $grade }
notice-guesses-not-ruled = Las minas de un mapa o del tablero diario no se mueven, así que --guesses no cambia esta partida.

arg-logic = Reparte un tablero así, justo de esa dificultad
arg-guesses = Al adivinar decide la suerte (por defecto); con fair, si no hay más remedio, siempre aciertas; con strict, además, hacerlo sin necesidad siempre explota

settings-logic = Nivel de lógica de esos tableros
settings-logic-any = Cualquiera
settings-guesses = El azar al adivinar
settings-guesses-luck = Clásico
settings-guesses-fair = Justo
settings-guesses-strict = Estricto
