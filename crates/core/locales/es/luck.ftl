do-luck = ¿Cuánto azar?
luck-classic = Azar clásico
luck-fair = Azar justo
luck-strict = Azar estricto
luck-graded = Reto { $grade }
luck-graded-strict = Reto { $grade } y estricto
luck-no-guess-strict = Lógica estricta
luck-classic-line = A veces hay que adivinar, y puedes fallar.
luck-fair-line = Si hay que adivinar, siempre aciertas.
luck-strict-line = Si debes adivinar, aciertas; si no hacía falta, pierdes.
luck-no-guess-line = Todo tablero se resuelve con pura lógica.
luck-is-fixed = El azar solo se elige en los tableros aleatorios. Las minas de un mapa o del tablero del día no se mueven.
luck-not-this-one = Esta partida sigue con «{ $this }». «{ $next }» se aplicará en la próxima partida nueva.

group-logic = sin adivinar, { $grade }
notice-guesses-not-ruled = Las minas de un mapa o del tablero del día no se mueven, así que --guesses no cambia esta partida.

arg-logic = Genera un tablero así, exactamente de esa dificultad; evil, sin más, es de 20×30 con 130 minas
arg-guesses = Al adivinar decide la suerte (lo habitual); con fair, si no hay más remedio, siempre aciertas; con strict, además, hacerlo sin necesidad siempre explota

settings-general = General
settings-comforts = Comodidades
settings-rules = Reglas
settings-click-flags = Un clic en un número marca sus minas
settings-fade-numbers = Atenuar los números ya resueltos
settings-count-down = Los números descuentan las banderas
settings-luck = Cuánto azar
settings-logic = Nivel de lógica de esos tableros
settings-logic-any = Cualquiera
settings-guesses = Azar al adivinar
settings-guesses-luck = Clásico
settings-guesses-fair = Justo
settings-guesses-strict = Estricto

ruling-saved = ¡Te salvaste! Había que adivinar, así que la mina que estaba ahí cambió de lugar.
ruling-punished = No hacía falta adivinar, y con el azar estricto eso siempre explota.
ruling-immovable = Había que adivinar, pero esta mina no podía moverse sin contradecir lo que ya habías visto.
ruling-withheld = Esa jugada no se hizo: la posición es demasiado compleja para encontrar cómo salvarla. Prueba con otra casilla.
ruling-lifted = Ya viste las minas, así que no se moverán más.
judgement-saved = había que adivinar, y la regla te protegió.
judgement-punished = una apuesta innecesaria, que la regla estricta hizo explotar: { $safe } era segura.
postmortem-punished = Castigo: aquí adivinar sin necesidad siempre explota, y { $safe } era segura.
