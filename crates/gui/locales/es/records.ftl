records-title = Tus partidas
records-empty = Aún no hay récords
records-empty-explained = Termina una partida y aquí verás tus victorias, rachas y mejores tiempos.
records-unassisted = Sin ayuda
records-assisted = Con ayuda
records-games-count = { $count ->
    [one] 1 partida
   *[other] { $count } partidas
}
records-games = Partidas
records-wins = Victorias
records-streak = Racha
records-best-streak = Mejor racha
records-best-time = Mejor tiempo
records-fewest = Mín. interacciones
records-best-speed = Mejor 3BV/s
records-best-efficiency = Mejor eficiencia
records-best-times = Mejores tiempos
records-no-times = Aún no hay tiempos
records-no-times-explained = Gana una de estas partidas para ver las gráficas.

plot-times = { $count ->
    [one] Tu primera victoria
   *[other] Tus últimas { $count } victorias y su tendencia
}
plot-spread = Victorias según el tiempo
plot-bar = De { $from } a { $to } s: { $count }

history-empty = Aún no hay partidas
history-empty-explained = Cada partida que empieces se guarda aquí, para continuarla, verla o compartirla.
history-game = partida { $number }
history-watch = Ver
history-more = Más
history-clear = Borrar el historial…
history-clear-title = ¿Borrar el historial?
history-clear-question = { $count ->
    [one] Se eliminarán tu única partida y sus récords.
   *[other] Se eliminarán las { $count } partidas y todos los récords.
} No se puede deshacer. Tus mapas se conservan.
history-clear-confirm = Borrarlo todo
