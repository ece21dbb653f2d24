greeting = encuentra las minas sin pisar ninguna
greeting-choices = Elige un tablero. Intro acepta el número entre corchetes. O escribe:
greeting-levels = un nivel clásico
greeting-learn = un curso y problemas
greeting-daily = el tablero del día, igual para todos
greeting-luck = cuánto azar quieres; ahora: { $luck }
luck-how = Ahora: { $luck }. Elige otro, por ejemplo: azar justo
greeting-set = idioma, lector de pantalla y reglas
interactions = { $count ->
    [one] 1 interacción
   *[other] { $count } interacciones
}
unfinished = Tienes una partida sin terminar ({ $title }, { interactions }). Escribe continuar para retomarla.
nothing-to-resume = No hay ninguna otra partida sin terminar.

ask = { $what }, de { $min } a { $max } [{ $default }]
ask-again = Escribe un número entero de { $min } a { $max }, o pulsa Intro para usar { $default }.

how-to-play = Escribe fila y columna para sondear (2 3), m 2 3 para marcar una mina, o ayuda.
how-to-win-classic = Ganas si abres todas las casillas seguras.
how-to-win-conjecture = Ganas si abres todas las casillas seguras o si marcas exactamente las minas.
how-risky = Las minas ya están puestas, así que hasta el primer sondeo puede explotar.

panel-mines = Minas
panel-flags = Banderas
window = Filas { $top }–{ $bottom }, col. { $left }–{ $right }. Usa arriba, abajo, izquierda, derecha, ver F C.

line-too-long = Esa línea es demasiado larga: el límite es de { $limit } bytes.
line-not-utf8 = Esa línea no es texto UTF-8. Escríbela otra vez.
line-unknown = No conozco la palabra «{ $word }». Escribe fila y columna, como 2 3, o ayuda.
line-unknown-setting = No hay ningún ajuste «{ $name }». Escribe ajustes para verlos.
line-usage = Así no se usa { $word }. { $help }
line-needs-cell = Indica una fila y una columna, por ejemplo: { $word } 2 3
line-needs-number = Indica un solo número, por ejemplo: { $word } 2
line-needs-board = Escribe nueva sin más, con un nivel, o con filas, columnas y minas: nueva 12 20 30
line-needs-map = Indica el nombre, el archivo o el código de un mapa, por ejemplo: mapa aula
line-takes-nothing = Escribe solo { $word }, sin nada detrás.

no-board = { $why } Escribe { $again } para buscar otra vez, { $ordinary } para un tablero en el que quizá haya que adivinar, o { $cancel }.
work-cancelled = Cancelado.
no-advice = No se pudo calcular una respuesta para esta posición.
paused = En pausa, con el reloj detenido. Pulsa Intro para seguir.
peek-countdown = * es una mina. Se oculta en { $seconds }

ending-cry = ¡{ $word }! { $reason }
ending-tally = Minas encontradas: { $found }. Sin encontrar: { $unfound }.{ $wrong ->
    [0] {""}
   *[other] {" "}Banderas equivocadas: { $wrong }.
} Interacciones: { $interactions }.
ending-pace = Tiempo: { $time }. 3BV: { $solved }/{ $bbbv }, a { $speed } 3BV/s y con un { $efficiency } de eficiencia.
give-up-question = ¿Rendirte y ver las minas? Escribe sí, no, o guardar para seguir luego
give-up-declined = La partida sigue.
delete-question = ¿Borrarla? Escribe sí o no
another-game = ¿Otra partida? Pulsa Intro, o escribe repetir, deshacer o salir
another-map = ¿Siguiente mapa? Pulsa Intro, o escribe repetir o salir

left-saved = Tu partida está guardada. Para seguir con ella: buscaminas --resume
left-untouched = No hiciste ninguna jugada, así que no hay nada que conservar. Hasta pronto.
left-not-saved = No se pudo guardar esta partida.

bot-playing = Está jugando el bot (Ctrl-C lo detiene)
bot-played = { $count ->
    [0] El bot no hizo ninguna jugada.
    [one] El bot hizo 1 jugada, en { $cell }.
   *[other] El bot hizo { $count } jugadas, la última en { $cell }.
}

odds-key = Riesgo de mina, en %. ok: segura. **: mina.
odds-far = Lejos de los números: { $chance }.
odds-safe = Sin riesgo: { $cells }.
odds-more = { $count } más
odds-lowest = Menor riesgo junto a un número: { $risks }.
odds-risk = { $chance } en { $cell }

setting-is = { $label }: { $value }.
setting-usage = Tras ajustar { $name }, escribe uno de estos valores: { $values }.
settings-how = Para cambiar uno: ajustar primer-sondeo arriesgado, o ajustar expansión no. Para la ventana y la terminal también hay { $others }.

records-other-groups = Tus otros récords:
records-group = récords { $number }
records-no-such-group = Escribe récords sin más, o con un número de 1 a { $count }.
history-words = Con el número de una partida: continuar N, revisar N o borrar N. Para filtrar u ordenar, prueba historial ganadas velocidad, o historial ?.
history-more = Para ver las { $count } partidas: buscaminas stats --history
maps-words = Para jugar uno, escribe mapa y su nombre.
lesson-offer = Para estudiar este patrón, escribe lección.
ending-next-map = Para seguir con la serie, escribe siguiente.
find-offer = Escribe buscar para intentarlo, o lección.
