failure-exists = { $cause } Añade --force para reemplazarlo.
failure-output = No se puede escribir la salida: { $cause }
file-remark = { $path }: { $remark }
written = Se guardó { $path }.

batch-reading = { $count ->
    [one] Leyendo 1 archivo
   *[other] Leyendo { $count } archivos
}
batch-no-files = { $path } es una carpeta sin ningún archivo que se pueda leer.
batch-bad = { $bad ->
    [one] No se pudo usar 1 de los { $count } archivos.
   *[other] No se pudieron usar { $bad } de los { $count } archivos.
}

heading-name = Nombre
heading-title = Título
heading-author = Autor
heading-mines = Minas
heading-logic = Lógica
heading-format = Formato
heading-open-cells = Casillas abiertas
heading-start = Inicio
heading-given = Casillas dadas
heading-description = Descripción
heading-code = Código
heading-player = Jugador
heading-interactions = Inter.
heading-solved = 3BV resuelto
heading-results = Resultados
heading-wins = Ganadas
heading-longest = Máxima
heading-game = N.º

maps-how = Juega uno con: buscaminas --map NOMBRE

inspect-shape = { $openings ->
    [one] 1 apertura
   *[other] { $openings } aperturas
}, { $islands ->
    [one] 1 isla
   *[other] { $islands } islas
}
inspect-clicks = izquierdos: { $left }, derechos: { $right }, dobles: { $double }

analyze-legend = Dos cifras: probabilidad de mina, en %. ok: segura. **: mina. < >: mejor jugada.

import-next = stats muestra sus récords, stats --patterns lo que revelan de tu juego, e import --remove vuelve a quitarlas.
import-remove-question = ¿Borrar del historial { $count ->
    [one] 1 partida importada
   *[other] { $count } partidas importadas
}? Los archivos no se tocan. Escribe sí o no [no]
review-tally = Sondeos y despejes: { $moves }. Seguros con certeza: { $safe }.

simulate-playing = Jugando (Ctrl-C para detener)
simulate-stopped = Se detuvo tras { $games } de { $wanted ->
    [one] 1 partida
   *[other] { $wanted } partidas
}.
simulate-setup = { $board }. Primer sondeo: { $first }. Esfuerzo: { $effort }. Semilla: { $seed }.
simulate-score = El bot ganó { $wins } de { $games }: { $rate } (intervalo del 95 %: de { $low } a { $high }).

stats-none = Aún no has jugado. Ejecuta buscaminas para empezar una partida.
history-assisted = * con ayuda. En los récords, una derrota deshecha sigue siendo derrota.
history-how = stats --history enumera todas las partidas. Con el número de una: play --game N la retoma, review --game N la revisa y stats --export N escribe su repetición.
clear-question = ¿Borrar para siempre { $count ->
    [one] tu única partida
   *[other] tus { $count } partidas
} y todos los récords? Escribe sí o no [no]
clear-unanswered = No se borró nada. Añade --yes para borrar sin que se te pregunte.
clear-done = { $count ->
    [0] No se borró nada.
    [one] Se borró 1 partida, junto con todos los récords.
   *[other] Se borraron { $count } partidas y todos los récords.
}

puzzles-task = Encuentra todas las casillas que se pueden deducir, sean seguras o minas. Un + es una mina conocida. Las soluciones están al final.
puzzles-seed = Semilla: { $seed }.
puzzles-missed = { $count ->
    [one] Es el único error que te queda por superar.
   *[other] Te quedan { $count } errores por superar. Van primero los más recientes, y con --count salen más.
}
puzzles-none-missed = Ninguno de tus errores tiene ese patrón.
puzzle-title = Problema { $number }
puzzle-figures = Minas que quedan: { $left } · Puntuación: { $rating }
puzzle-answer = Solución { $number }: { $name }.
puzzle-safe = Seguras: { $cells }.
puzzle-mines = Minas: { $cells }.
