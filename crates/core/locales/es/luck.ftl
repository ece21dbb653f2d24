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

ruling-saved = ¡Te salvaste! Había que adivinar, así que la mina que estaba ahí se ha movido.
ruling-punished = No hacía falta adivinar, y con el azar estricto eso siempre explota.
ruling-immovable = Había que adivinar, pero esta mina no podía moverse sin contradecir lo que ya habías visto.
ruling-withheld = Esa jugada no se ha hecho: la posición es demasiado enredada para encontrar cómo salvarla. Prueba con otra casilla.
rule-lifted = Ya has visto las minas, así que han dejado de moverse.
judgement-saved = había que adivinar, y la regla te protegió.
judgement-punished = un riesgo innecesario, que la regla estricta hizo explotar: { $safe } era segura.
postmortem-punished = Castigo: aquí adivinar sin necesidad siempre explota, y { $safe } era segura.
