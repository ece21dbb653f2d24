learn-prompt = aprender
learn-choose = Escribe un número, o pulsa Intro para el { $number }. También: volver, ayuda, salir.
learn-how-to-answer = Escribe 2 3 si esa casilla es segura, o m 2 3 si es una mina. También: { $choices }.
learn-choices = Sigue con: { $choices }.
learn-ways-out = volver, ayuda
learn-no-such-entry = Escribe un número del 1 al { $count }, o volver, ayuda o salir.
learn-unknown = Aquí no conozco la palabra «{ $word }». Escribe ayuda para verlas todas.
learn-not-here = Eso no se puede hacer en esta página. Pulsa Intro para seguir, o escribe ayuda.
learn-chart = { $name }: de { $first } a { $last }, con un máximo de { $best }.

learn-sign-ticked = ya sabes que es segura
learn-sign-target = segura
learn-sign-marked = señalada
learn-sign-answer = tu respuesta
learn-board-size = El tablero tiene { $rows ->
    [one] 1 fila
   *[other] { $rows } filas
} y { $cols ->
    [one] 1 columna
   *[other] { $cols } columnas
}.
learn-large-board = Escribe tablero para oírlo entero, o fila, columna o alrededor para oír una parte.
learn-ticked = Seguras hasta ahora: { $cells }.
learn-opened = Casillas abiertas: { $cells }.

learn-help-safe = Dice que una casilla es segura: segura 2 3. Atajo: 2 3
learn-help-mine = Dice que una casilla es una mina: mina 2 3. Atajo: m 2 3
learn-help-next = Pasa a la página siguiente, o salta esta
learn-help-previous = Retrocede una página de la lección
learn-help-back = Vuelve al menú o a la partida
learn-help-play = Va a la partida
learn-help-exit = Sale. Tu progreso se conserva
learn-help-help = Lista estas palabras
