records-title = Tus partidas
records-unreadable = No se pueden leer tus partidas
records-empty = Aún no hay récords
records-unassisted = Sin ayuda
records-assisted = Con ayuda
records-games-count = { $count ->
    [one] 1 partida
   *[other] { $count } partidas
}
records-no-times = Aún no hay tiempos

plot-times = { $count ->
    [one] Tu primera victoria
   *[other] Tus últimas { $count } victorias y su tendencia
}
plot-spread = Victorias según el tiempo
plot-spread-speed = Victorias por 3BV/s
plot-spread-efficiency = Victorias por eficiencia
plot-bar = De { $from } a { $to }: { $count }

history-empty = Aún no hay partidas
history-game = partida { $number }
history-more = Más
history-delete = Borrar…
history-clear = Borrar el historial…
history-remove = Quitar las partidas de este jugador…
