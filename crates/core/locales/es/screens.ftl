# What the screens of `ui` say, in every front end.

custom-rows = Filas
custom-cols = Columnas
custom-mines = Minas
custom-density = El { $share } de las casillas tiene mina. En Experto, el { $expert }.

viewer-after-the-end = Podrás revisar esta partida cuando termine.
code-after-the-end = El código revela las minas, así que podrás copiarlo cuando termine la partida.
edit-after-the-end = El editor muestra las minas: podrás editar este tablero cuando termine la partida.
viewer-secret = Esta partida no ha terminado y sus minas siguen ocultas. Continúala desde el historial.
nothing-to-do = Ahora mismo eso no cambiaría nada.

figure-time = Tiempo
figure-interactions = Interacciones
figure-speed-explained = La velocidad. El 3BV es el mínimo de clics para resolver un tablero sin banderas.
figure-efficiency-explained = El 3BV resuelto por cada clic. Con despejes puede superar el 100 %.

exported = Se guardó como { $path }

history-empty-explained = Cada partida que empieces se guarda aquí, para continuarla, verla o compartirla.
history-clear-title = ¿Borrar el historial?
history-clear-question = { $count ->
    [one] Se borrarán tu única partida y sus récords.
   *[other] Se borrarán las { $count } partidas y todos los récords.
} No se puede deshacer. Tus mapas se conservan.
history-clear-confirm = Borrarlo todo
pause-resume = Continuar
history-watch = Ver
viewer-play-board = Jugar este tablero
do-edit-board = Editar este tablero
viewer-export = Exportar la repetición…

library-anonymous = Sin autor
library-by = De { $author }
library-delete-title = ¿Borrar este mapa?
library-delete-question = Se borrará el archivo de «{ $name }». No se puede deshacer.
custom-play = Jugar
library-edit = Editar
do-copy-code = Copiar el código
library-delete = Borrar
library-show-mines = Ver las minas
library-yours = Tus mapas
library-bundled = Lecciones y dibujos
library-won = Ganado
library-won-assisted = Ganado con ayuda
library-shelf = { $name } · ganados: { $won } de { $count }
do-next-map = Siguiente mapa
pack-next = Siguiente: { $name }.
pack-done = Ese era el último mapa de la serie.
pack-no-next = Después de este tablero no viene ningún mapa.
pack-opened = { $count ->
    [one] Este es el único mapa de la serie.
   *[other] Este es el primero de una serie de { $count } mapas.
}

do-step = Mover el cursor
do-leap-eight = Saltar ocho casillas
do-edge = Saltar a un extremo
do-frontier = Recorrer el borde
do-next-number = Siguiente número sin resolver
do-probe = Sondear o despejar
do-mark = Marcar
do-chord = Despejar
do-undo = Deshacer
do-pause = Pausa
do-give-up = Rendirse
do-hint = Pista
do-nudge = ¿Hay jugada segura?
do-odds = Probabilidades
do-peek = Vistazo
do-bot = Dejar jugar al bot
do-new-game = Nueva partida
do-retry = Repetir tablero
do-custom = Tablero a medida…
do-daily = Tablero del día
do-no-guess = Sin adivinar
do-library = Mapas…
do-open = Abrir…
do-review = Revisar
do-records = Récords
do-history = Historial
do-editor = Editor de mapas
do-copy-position = Copiar la posición
do-settings = Ajustes
do-sound = Poner o quitar el sonido
do-menu = Menú
do-help = Cómo se juega
do-quit = Salir
figure-found = Minas encontradas
no-number-with-work = Ningún número tiene vecinas cubiertas sin bandera.
options-wait = Se aplica a partir de la próxima partida.
status-chance = En { $cell }: { $chance }
dock-daily = { $title }: el mismo para todos, y sin adivinar. Empieza por la casilla señalada.
dock-start = Empieza por la casilla señalada: es segura.
status-paused = Tu partida está en pausa, con el reloj detenido y el tablero oculto.
dock-bot = Está jugando el bot. Pulsa cualquier tecla para seguir tú.
dock-peeking = ¡Fíjate bien! { $seconds } s
dock-aim = Elige la zona que verás durante 3 segundos. Tienes un vistazo por partida, y esa partida no cuenta para los récords.
status-odds = Cada cifra es la probabilidad de que haya mina, en porcentaje.
status-odds-estimated = Esta posición es demasiado compleja para un cálculo exacto: las cifras son estimaciones. Las casillas señaladas como seguras sí lo son.
status-ready = Sondea una casilla para empezar.
status-given = Ya hay casillas abiertas. Deduce una segura a partir de sus números.
dock-cells-left = { $count ->
    [one] Queda 1 casilla segura
   *[other] Quedan { $count } casillas seguras
}

records-empty-explained = Termina una partida y aquí verás tus victorias, rachas y mejores tiempos.
records-games = Partidas
records-wins = Victorias
records-best-time = Mejor tiempo
records-streak = Racha
records-best-streak = Mejor racha
records-fewest = Mín. interacciones
records-best-speed = Mejor 3BV/s
records-best-efficiency = Mejor eficiencia
records-no-wins = Gana una de estas partidas para registrar un tiempo.
records-no-times-first-probe = Ganar con el primer sondeo no registra tiempo.

settings-no-guess-opens = Sin adivinar, el primer sondeo siempre abre una zona.
switch-on = sí
switch-off = no
settings-system-language = Automático
settings-theme = Tema
settings-language = Idioma
settings-screen-reader = Frases para un lector de pantalla, sin dibujar el tablero
settings-animations = Animaciones
settings-sound = Sonido
sound-on = Sonido activado.
sound-off = Sonido desactivado.
settings-click-chords = Un clic en un número despeja
settings-bot-pace = Ritmo del bot
settings-no-guess = Generar tableros que no exijan adivinar
settings-expansion = Un cero abre sus vecinas
settings-question-marks = Signos de interrogación
settings-flags-win = Ganar también marcando las minas
settings-first-probe = El primer sondeo

viewer-play-or-pause = Reproducir o pausar
viewer-step-back = Jugada anterior
viewer-step-on = Jugada siguiente
viewer-skip = Retroceder o avanzar
viewer-first = Al principio
viewer-last = Al final
viewer-previous-risk = Apuesta o error anterior
viewer-next-risk = Apuesta o error siguiente
viewer-timeline = Línea de tiempo
viewer-faster = Más rápido
viewer-slower = Más lento
viewer-try-again = Reintentar desde aquí
page-keys = Teclas
viewer-back = Volver
viewer-title = Repetición
figure-clicks-explained = Izquierdos: { $left }. Derechos: { $right }. Dobles: { $double }.
figure-bbbv-explained = El 3BV es el mínimo de clics para resolver un tablero sin banderas.
figure-efficiency = Eficiencia
figure-clicks = Clics
figure-zini-explained = Una estimación del mínimo de clics para resolver este tablero con banderas y despejes.
figure-openings = Aperturas
figure-openings-explained = Las zonas de ceros; cada una se abre con un solo clic.
figure-islands = Islas
figure-islands-explained = Los grupos de números que no tocan ninguna apertura.
viewer-fatal = La próxima jugada, en { $cell }, pierde la partida. { $verdict }
viewer-ahead = A continuación · { $judged }
