close = Cerrar
dismiss = Descartar
board-name = Tablero, { $size }
cell-name = Fila { $row }, columna { $col }: { $tile }

key-space = Espacio
key-enter = Intro
key-home = Inicio
key-end = Fin
key-page-up = RePág
key-page-down = AvPág
key-shift = Mayús+{ $key }
