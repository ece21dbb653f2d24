percent = { $number } %
list = { $others } y { $last }
count-mines = { $count ->
    [one] 1 mina
   *[other] { $count } minas
}
board-spec = { $size }, { count-mines }

level-beginner = Principiante
level-intermediate = Intermedio
level-expert = Experto
first-probe-opening = Abre una zona
first-probe-safe = Es seguro
first-probe-risky = Puede explotar
win-classic = Resolver el tablero
win-conjecture = Resolverlo o marcar las minas

tile-covered = cubierta
tile-flag = bandera
tile-question = interrogación
tile-found-mine = mina encontrada
tile-unfound-mine = mina
tile-exploded = mina que explotó
tile-wrong-flag = bandera equivocada

banner-won = GANÓ
banner-exploded = BOOM
# These two follow «GANÓ» or «¡Ganaste!», and so say neither «usted» nor «tú».
ending-cleared = Todas las casillas seguras, abiertas.
ending-flagged = Todas las minas marcadas, y nada más.
ending-exploded = Sondeaste una mina en { $mine }.
ending-wrong-chord = El despeje en { $chord } se apoyó en una bandera equivocada e hizo explotar la mina de { $mine }.
ending-gave-up = Te rendiste.

size-bad-rows = Un tablero tiene de 1 a { $max } filas, no { $found }.
size-bad-cols = Un tablero tiene de 1 a { $max } columnas, no { $found }.
mines-no-room = En una sola casilla no caben una mina y un lugar seguro. Elige un tablero más grande.
mines-bad-count = { $max ->
    [one] Un tablero de { $size } lleva exactamente 1 mina, no { $found }.
   *[other] Un tablero de { $size } lleva de 1 a { $max } minas, no { $found }.
}

move-game-over = Esta partida terminó. Empieza otra, repítela o deshaz la jugada.
move-off-board = Esa casilla está fuera del tablero. Las filas van de 1 a { $rows } y las columnas de 1 a { $cols }.
move-not-dealt = Las minas aún se están colocando.
move-already-open = { $cell } ya está abierta.
move-flagged = { $cell } tiene una bandera. Antes de sondearla, vuelve a marcarla para quitársela.
move-chord-covered = { $cell } está cubierta. Despeja desde un número abierto.
move-chord-mismatch = El { $number } de { $cell } tiene { $flags ->
    [one] 1 bandera
   *[other] { $flags } banderas
} alrededor. Para despejar necesita exactamente { $number }.
move-chord-nothing = No queda nada por abrir alrededor de { $cell }.
