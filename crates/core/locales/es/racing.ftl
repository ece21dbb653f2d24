level-ranking-beginner = Principiante 8×8
do-figures = Todas las cifras
figures-too-early = Las cifras llegan al terminar la partida.

figure-time-explained = Del primer sondeo a la última jugada, sin las pausas.
figure-estimated = Estimado
figure-estimated-explained = Lo que tardarías en todo el tablero a este ritmo.
figure-correctness = Acierto
figure-correctness-explained = La parte de tus clics que sirvió para algo.
figure-throughput = Rendimiento
figure-throughput-explained = El 3BV resuelto por cada clic útil.
figure-path = Recorrido
figure-path-explained = Cuánto se movió el puntero, a 16 píxeles por casilla.
figure-rqp-explained = El tiempo dividido por 3BV/s. Cuanto menos, mejor.
figure-stnb-explained = Un índice común a los tres niveles. Cuanto más, mejor.
bbbv-under-least = { $bbbv } (<{ $least })
under-least-bbbv = La clasificación mundial no admite aquí victorias con 3BV <{ $least }.

settings-racing = Para competir
settings-cell-size = Tamaño de las casillas
settings-mines-left = Contar las minas que quedan
settings-fine-clock = Décimas de segundo en el reloj
settings-live-figures = 3BV/s y eficiencia en vivo
cell-size-fit = Ajustado
cell-size-small = Pequeño
cell-size-medium = Mediano
cell-size-large = Grande

facet-player = Jugador
facet-style = Estilo
facet-date = Fecha
facet-order = Orden
filter-played-here = Jugadas aquí
filter-imported = Todas las importadas
filter-all-boards = Cualquier tablero
filter-maps = Mapas
filter-all-results = Cualquier resultado
filter-won = Ganadas
filter-lost = Perdidas
filter-quit = Abandonadas
filter-unfinished = Sin terminar
filter-restarts = Reinicios
filter-any-style = Cualquier estilo
filter-no-flag = Sin banderas
filter-flags = Con banderas
filter-unassisted = Sin ayuda
filter-assisted = Con ayuda
filter-no-guess = Sin adivinar
filter-any-date = Desde siempre
filter-today = Hoy
filter-week = Últimos 7 días
filter-month = Últimos 30 días
filter-any-start = Cualquier inicio
filter-opening = Inicio con apertura
filter-safe = Inicio seguro
filter-risky = Inicio arriesgado
order-latest = Más recientes
order-oldest = Más antiguas
order-fastest = Mejor tiempo
order-slowest = Peor tiempo
order-worst-speed = Peor 3BV/s
order-worst-efficiency = Peor eficiencia
order-most-bbbv = Mayor 3BV
order-least-bbbv = Menor 3BV
order-most-interactions = Máx. interacciones
ranking-time = Por tiempo
ranking-speed = Por 3BV/s
ranking-efficiency = Por eficiencia
ranking-bbbv = Tiempo según 3BV
ranking-each-bbbv = Mejor tiempo con cada 3BV

imported-player = { $name } (importadas)
imported-unnamed = Sin nombre (importadas)
history-listed = { $count ->
    [0] Ninguna partida
    [one] 1 partida
   *[other] { $count } partidas
}
history-restarts = { $count ->
    [one] 1 reinicio sin contar
   *[other] { $count } reinicios sin contar
}
history-no-match = Ninguna partida cumple estos filtros.
history-delete-title = ¿Borrar esta partida?
history-delete-question = La partida «{ $title }», del { $played }, desaparecerá de tu historial y de tus récords. No se puede deshacer.
history-delete-confirm = Borrar
history-deleted = Se borró la partida { $id }.
history-remove-title = ¿Quitar estas partidas importadas?
history-remove-question = { $player }: { $count ->
    [one] 1 partida saldrá
   *[other] { $count } partidas saldrán
} de tu historial y de tus récords. Los archivos se conservan, y podrás importarlos de nuevo.
history-remove-confirm = Quitar
