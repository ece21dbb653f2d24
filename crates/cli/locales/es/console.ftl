greeting = encuentra las minas sin pisar ninguna
greeting-choices = Elige un tablero. Intro acepta el número entre corchetes. O escribe:
greeting-levels = un nivel clásico
greeting-lesson = una primera lección
greeting-daily = el tablero del día, igual para todos
greeting-no-guess = tableros de pura lógica: ahora { panel-switch }
interactions = { $count ->
    [one] 1 interacción
   *[other] { $count } interacciones
}
unfinished = Tienes una partida sin terminar ({ $title }, { interactions }). Escribe continuar para retomarla.
nothing-to-resume = No hay ninguna otra partida sin terminar.

ask = { $what }, de { $min } a { $max } [{ $default }]
ask-rows = Filas
ask-cols = Columnas
ask-mines = Minas
ask-again = Escribe un número entero de { $min } a { $max }, o pulsa Intro para usar { $default }.

how-to-play = Escribe fila y columna para sondear (2 3), m 2 3 para marcar una mina, o ayuda.
how-to-win-classic = Ganas si abres todas las casillas seguras.
how-to-win-conjecture = Ganas si abres todas las casillas seguras o si marcas exactamente las minas.
how-risky = Las minas ya están puestas, así que hasta el primer sondeo puede explotar.

panel-mines = Minas
panel-flags = Banderas
panel-interactions = Interacciones
panel-no-guess = Sin adivinar
panel-switch = { $state ->
    [on] sí
   *[off] no
}
window = Filas { $top }–{ $bottom }, col. { $left }–{ $right }. Usa arriba, abajo, izquierda, derecha, ver F C.

line-too-long = Esa línea es demasiado larga: el límite es de { $limit } bytes.
line-not-utf8 = Esa línea no es texto UTF-8. Escríbela otra vez.
line-unknown = No conozco la palabra «{ $word }». Escribe fila y columna, como 2 3, o ayuda.
line-needs-cell = Indica una fila y una columna, por ejemplo: { $word } 2 3
line-needs-number = Indica un solo número, por ejemplo: { $word } 2
line-needs-board = Escribe nueva a secas, con un nivel, o con filas, columnas y minas: nueva 12 20 30
line-needs-map = Indica el nombre, el archivo o el código de un mapa, por ejemplo: mapa classroom
line-needs-switch = Escribe sin-adivinar a secas, o con sí o no.
line-takes-nothing = Escribe solo { $word }, sin nada detrás.

no-guess-on = Tableros sin adivinar activados: se resuelven solo con lógica.
no-guess-off = Tableros sin adivinar desactivados.
no-guess-waits = { $state } Se aplica desde tu próxima partida.
no-board = { $why } Escribe { $again } para buscar otra vez, { $ordinary } para un tablero en el que quizá haya que adivinar, o { $cancel }.
nothing-to-choose = Esa palabra responde a una búsqueda que no encontró tablero, y ahora no hay ninguna.
work-cancelled = Cancelado.
no-hint = Aquí no hay ninguna pista que dar.
code-too-early = El código contiene las minas, así que lo tendrás al terminar la partida.
paused = En pausa, con el reloj detenido. Pulsa Intro para seguir.
peek-title = Vistazo
peek-countdown = * es una mina. Se oculta en { $seconds }

ending-cry = ¡{ $word }! { $reason }
ending-tally = Minas encontradas: { $found }. Sin encontrar: { $unfound }.{ $wrong ->
    [0] {""}
   *[other] {" "}Banderas equivocadas: { $wrong }.
} Interacciones: { $interactions }.
ending-pace = Tiempo: { $time }, a { $speed } 3BV/s y con un { $efficiency } de eficiencia.
give-up-question = ¿Te rindes y ves las minas? Escribe sí, no, o guardar para seguir luego
give-up-declined = La partida sigue.
another-game = ¿Otra partida? Pulsa Intro, o escribe repetir, deshacer o salir

left-saved = Tu partida está guardada. Para seguir con ella: buscaminas --resume
left-untouched = No hiciste ninguna jugada, así que no hay nada que conservar. Hasta pronto.
left-not-saved = No se pudo guardar esta partida.

help-a-cell = F C
help-a-name = NOMBRE
help-probe = Abre la casilla de la fila F y la columna C. Breve: 2 3
help-mark = Pone una bandera o la quita. Breve: m 2 3
help-chord = Abre en torno a un número ya marcado. Breve: c 2 3
help-peek = Muestra 5×5 casillas 3 segundos, una vez por partida
help-review = Al terminar, distingue la mala suerte de los errores
help-hint = Muestra la jugada segura más sencilla y su porqué
help-undo-pause = Retira una jugada; detiene el reloj
help-new-retry = Reparte otro tablero; vuelve a empezar este
help-new-size = Elige filas, columnas y minas, o un nivel: nueva experto
help-daily-map = Juega el tablero del día; un mapa, archivo o código
help-no-guess = Activa o desactiva los tableros de pura lógica
help-resume = Retoma tu partida sin terminar, u otra por su número
help-view = Mueve la vista; también arriba, abajo, izquierda, derecha
help-line = Lee una fila o una columna
help-around = Lee una casilla y sus vecinas
help-board = Muestra otra vez el tablero
help-share = Escribe la posición para analyze; escribe el código
help-quit = Te rindes y ves las minas
help-save = Sales y conservas la partida; también salir o Ctrl-D
help-signs =
    { $covered } cubierta   + bandera   * mina   @ explosión   x bandera equivocada
    {"["} ] última jugada   < > pista o inicio   ( ) en qué se apoya una pista
