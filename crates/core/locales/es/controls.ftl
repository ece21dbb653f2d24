# Words that the window and the terminal UI share.

key-space = Espacio
key-enter = Intro
key-home = Inicio
key-end = Fin
key-page-up = RePág
key-page-down = AvPág
key-shift = Mayús+{ $key }

do-step = Mover el cursor
do-frontier = Recorrer el borde
do-probe = Sondear o despejar
do-mark = Marcar
do-chord = Despejar
do-new-game = Nueva partida
do-retry = Repetir tablero
do-undo = Deshacer
do-pause = Pausa
do-give-up = Rendirse
do-custom = Tablero a medida…
do-daily = Tablero del día
do-no-guess = Sin adivinar
do-hint = Pista
do-nudge = ¿Hay jugada segura?
do-odds = Probabilidades
do-peek = Vistazo
do-bot = Dejar jugar al bot
do-open = Abrir…
do-copy-position = Copiar la posición
do-copy-code = Copiar el código
do-settings = Ajustes
do-help = Cómo se juega
do-menu = Menú
do-quit = Salir

options-wait = Se aplica a partir de la próxima partida.

dock-start = Empieza por la casilla señalada: es segura.
dock-bot = Está jugando el bot. Pulsa cualquier tecla para seguir tú.

code-after-the-end = El código revela las minas, así que podrás copiarlo cuando termine la partida.

figure-time = Tiempo
figure-interactions = Interacciones

custom-title = Tablero a medida
custom-rows = Filas
custom-cols = Columnas
custom-mines = Minas
custom-density = El { $share } de las casillas son minas. En Experto, el { $expert }.

open-title = Abrir un tablero o una repetición
open-field = Archivo, nombre de mapa o código

settings-theme = Tema
settings-language = Idioma
settings-system-language = Automático
settings-click-chords = Un clic en un número despeja
settings-no-guess = Repartir tableros que no exigen adivinar
settings-expansion = Un cero abre sus vecinas
settings-question-marks = Signos de interrogación
settings-flags-win = Marcar todas las minas también gana
settings-first-probe = El primer sondeo

help-rule = Abre todas las casillas sin mina. Cada número dice cuántas minas hay en las ocho casillas que lo rodean.
help-mouse = Ratón

mouse-click = Clic
mouse-right = Clic derecho
mouse-ctrl = Ctrl+clic
mouse-middle = Clic central
mouse-wheel = Rueda

do-zoom-in = Acercar
do-zoom-out = Alejar

do-records = Récords
do-history = Historial

export-title = Exportar la repetición

dock-daily = { $title }: el mismo para todos, y sin adivinar. Empieza por la casilla señalada.
dock-aim = Elige la zona que verás durante 3 segundos. Tienes un vistazo por partida, y esa partida no cuenta para los récords.

dock-peeking = ¡Fíjate bien! { $seconds } s
library-title = Mapas
library-by = De { $author }

records-empty-explained = Termina una partida y aquí verás tus victorias, rachas y mejores tiempos.
records-games = Partidas
records-wins = Victorias
records-streak = Racha
records-best-streak = Mejor racha
records-best-time = Mejor tiempo
records-fewest = Mín. interacciones
records-best-speed = Mejor 3BV/s
records-best-efficiency = Mejor eficiencia
records-best-times = Mejores tiempos

history-empty-explained = Cada partida que empieces se guarda aquí, para continuarla, verla o compartirla.
history-clear-title = ¿Borrar el historial?
history-clear-question = { $count ->
    [one] Se eliminarán tu única partida y sus récords.
   *[other] Se eliminarán las { $count } partidas y todos los récords.
} No se puede deshacer. Tus mapas se conservan.
history-clear-confirm = Borrarlo todo

do-review = Revisar

viewer-after-the-end = Podrás revisar esta partida cuando termine.
viewer-back = Volver
viewer-play-or-pause = Reproducir o pausar
viewer-try-again = Reintentar desde aquí
viewer-play-board = Jugar este tablero
viewer-secret = Esta partida no ha terminado y sus minas siguen ocultas. Continúala desde el historial.
viewer-reviewing = Revisando…
viewer-fatal = La próxima jugada, en { $cell }, pierde la partida. { $verdict }
viewer-ahead = A continuación · { $judged }
