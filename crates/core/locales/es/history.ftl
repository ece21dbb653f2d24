records-new = { $count ->
    [one] ¡Nuevo récord: { $records }!
   *[other] ¡Nuevos récords: { $records }!
}
best-time = mejor tiempo
best-interactions = menos interacciones
best-speed = mejor 3BV/s
best-efficiency = mejor eficiencia

status-playing = Sin terminar
status-won = Ganada
status-lost = Perdida
status-quit = Abandonada

group-daily = Tableros del día
group-no-guess = sin adivinar
group-conjecture = ganan las banderas
group-assisted = con ayuda

store-settings-set-aside = El archivo de ajustes estaba dañado, así que se usan los valores iniciales. Se conserva como { $path }.
store-games-set-aside = El archivo de partidas estaba dañado, así que sus partidas ya no se guardan ni se muestran, y lo sustituye uno nuevo. El anterior se conserva como { $path }.
store-newer-games = { $path } es de un Buscaminas posterior (versión { $found }; este lee hasta la { $known }) y se deja intacto. Actualiza para usarlo.
store-no-such-game = La partida { $id } no está en el historial o no se puede leer.

replay-board-mismatch = El tablero de la repetición no concuerda con su tamaño, sus minas o su casilla de inicio.
replay-too-much-undone = Esta repetición deshace más de 20 millones de casillas abiertas y tardaría demasiado en reproducirse. Borra sus sondeos y sus «undo» repetidos con un editor de texto.

outcome-won = Ganada
outcome-bad-luck = Perdida por mala suerte
outcome-mistake = Perdida por un error
outcome-unfinished = Sin terminar

judgement-safe = seguro y demostrado.
judgement-forced = había que adivinar; riesgo del { $risk } (el menor posible era del { $least }).
judgement-forced-bot = había que adivinar; riesgo del { $risk } (el menor posible era del { $least }; el bot jugaría { $bot }).
judgement-forced-best = había que adivinar; riesgo del { $risk } (el bot haría lo mismo).
judgement-needless = un riesgo innecesario del { $risk }: { $safe } era segura.
judgement-proven-mine = una mina demostrada.
judged-probe = Sondeo en { $cell }: { $judgement }
judged-chord = Despeje en { $cell }: { $judgement }

postmortem-bad-luck = Mala suerte: ninguna casilla era segura, había que adivinar, y el riesgo era del { $risk }.
postmortem-needless = Un error: no hacía falta adivinar, porque { $safe } era segura.
postmortem-proven-mine = Un error: los números demostraban que ahí había una mina.
postmortem-proven-mine-safe = Un error: los números demostraban que ahí había una mina y que { $safe } era segura.
