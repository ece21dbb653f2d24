# Words that the window and the terminal UI share.

key-space = Espacio
key-enter = Intro
key-home = Inicio
key-end = Fin
key-page-up = RePág
key-page-down = AvPág
key-shift = Mayús+{ $key }

custom-title = Tablero a medida

open-title = Abrir un tablero o una repetición
open-field = Archivo, nombre de mapa o código

help-mouse = Ratón

mouse-click = Clic
mouse-right = Clic derecho
mouse-ctrl = Ctrl+clic
mouse-middle = Clic central
mouse-wheel = Rueda

do-zoom-in = Acercar
do-zoom-out = Alejar

export-title = Exportar la repetición

library-title = Mapas

records-best-times = Mejores tiempos

viewer-reviewing = Revisando…

heading-board = Tablero
heading-result = Resultado
heading-played = Fecha
heading-size = Tamaño
