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
group-conjecture = victoria por banderas
group-assisted = con ayuda

store-settings-set-aside = El archivo de ajustes estaba dañado, así que se usan los valores predeterminados. Se conserva como { $path }.
store-newer-games = { $path } es de un Buscaminas posterior (versión { $found }; este lee hasta la { $known }) y se deja intacto. Actualiza para usarlo.
store-no-such-game = La partida { $id } no está en el historial o no se puede leer.

replay-board-mismatch = El tablero de la repetición no concuerda con su tamaño, sus minas o su casilla de inicio.
replay-too-much-undone = Esta repetición deshace más de 20 millones de casillas abiertas y tardaría demasiado en reproducirse. Borra sus sondeos y sus «undo» repetidos con un editor de texto.
