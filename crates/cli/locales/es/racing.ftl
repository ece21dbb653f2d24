arg-board = Lista solo un tablero: principiante, intermedio, experto, 8x8, diario, mapas o uno como 12x20/30
arg-result = Lista solo las partidas ganadas, perdidas, abandonadas o sin-terminar, o los reinicios
arg-style = Lista solo un estilo: sin-banderas, con-banderas, sin-ayuda, con-ayuda o sin-adivinar
arg-date = Lista solo hoy, semana, mes o un año como 2026
arg-player = Lista solo las partidas importadas de este jugador; con aquí, las jugadas aquí
arg-sort = Ordena por tiempo, velocidad, eficiencia, 3bv o interacciones, de mejor a peor; o antiguas
arg-delete = Borra la partida con este número
filter-unknown = { $option } admite uno de estos valores: { $words }.
filter-no-imports = Aún no has importado ninguna partida, así que no hay jugador que elegir. Quita --player.
filter-words = Puedes añadir estas palabras. { $words }

help-figures = Muestra y explica todas las cifras de la partida terminada
help-delete = Borra una partida del historial y de los récords: borrar 12
records-words = Otras vistas: récords velocidad, eficiencia, 3bv o sin-banderas. Para verlas todas: récords ?.
ending-interactions = Interacciones: { $interactions }.
ending-estimate = { $pace } Tiempo estimado: { $time }.
