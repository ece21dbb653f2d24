symmetry-none = Sin espejo
symmetry-left-right = Izquierda y derecha
symmetry-top-bottom = Arriba y abajo
symmetry-both = Ambos ejes

editor-toggle = Poner o quitar una mina
editor-start-here = Poner o quitar el inicio
editor-give-here = Dar la casilla o volver a cubrirla
editor-tool-given = Dadas
editor-tool-mines = Minas
editor-tool-start = Inicio
editor-mirror = Espejo
editor-redo = Rehacer
editor-resize = Tamaño
editor-scatter = Al azar
editor-clear = Vaciar
editor-flip-across = Voltear en horizontal
editor-flip-down = Voltear en vertical
editor-turn-right = Girar a la derecha
editor-turn-left = Girar a la izquierda
editor-find-start = Buscar un inicio
editor-make-solvable = Hacerlo resoluble
editor-move-mines = O bien mover minas
editor-test = Probar
editor-new = Nuevo mapa
editor-save = Guardar
editor-save-as = Guardar como…
editor-rename = Nombre y descripción…

editor-copy-name = { $name } (copia)
editor-density = Densidad
editor-unplayable = No se puede jugar
editor-no-start-explained = Elige o busca una casilla de inicio para saber si este mapa se resuelve con pura lógica.
editor-undecided = La lógica no puede decidir las { $count } casillas señaladas.
editor-searching = Buscando…
editor-searching-explained = La búsqueda está en marcha. Cualquier cambio, o Esc, la detiene.
editor-start-found = La lógica resuelve este mapa desde { $cell }.
editor-gave = { $count ->
    [0] El mapa es resoluble y no hizo falta dar ninguna casilla.
    [one] El mapa es resoluble con 1 casilla dada más. No se movió ninguna mina.
   *[other] El mapa es resoluble con { $count } casillas dadas más. No se movió ninguna mina.
}
editor-no-start-found = No apareció ningún inicio que evite adivinar. Prueba con Hacerlo resoluble.
editor-mended = { $count ->
    [0] El mapa es resoluble sin mover ninguna mina.
    [one] El mapa es resoluble tras mover 1 mina.
   *[other] El mapa es resoluble tras mover { $count } minas.
}
editor-not-mended = No apareció ningún mapa resoluble con tantas minas. Quita algunas y vuelve a probar.

editor-resize-title = Tamaño del tablero
editor-resize-tip = Las filas se añaden o se quitan por abajo, y las columnas por la derecha.
editor-resize-confirm = Cambiar
editor-scatter-title = Minas al azar
editor-scatter-field = Cuántas
editor-scatter-tip = Sustituyen a las minas actuales y ocupan el { $share } de las casillas.
editor-scatter-confirm = Repartir

editor-unsaved = Cambios sin guardar
editor-saved-in = Guardado en { $file }
editor-unsaved-title = ¿Guardar los cambios?
editor-unsaved-question = «{ $name }» tiene cambios sin guardar. Si los descartas, se perderán.
editor-save-changes = Guardar
editor-discard = Descartar
editor-restored = Este es el borrador que dejaste sin guardar.
editor-draft-not-kept = Este borrador se perdería en un cierre inesperado. { $cause }
editor-autosave-failed = La copia automática se interrumpió por un fallo del programa. Guarda el mapa.

editor-return = Volver al editor
editor-arrange = Voltear, girar y mover
editor-shift-left = Mover a la izquierda
editor-shift-up = Mover hacia arriba
editor-shift-down = Mover hacia abajo
editor-shift-right = Mover a la derecha
editor-recovered = Tu mapa sin guardar te espera en el editor. Pulsa E para seguir con él.
editor-name = Nombre
editor-author = Autor
editor-pack = Serie (opcional)
editor-description = Descripción
editor-rename-title = Nombre y descripción
editor-save-title = Guardar el mapa
key-delete = Supr
save-file = Archivo
save-replace = Reemplazar
save-exists = { $path } ya existe. Reemplázalo o elige otro nombre.

map-no-start = Sin inicio
map-checking = Comprobando…
custom-not-a-number = { $field }: escribe un número entero, como 20.
custom-too-large = { $field }: ese número es demasiado grande.
do-cancel = Cancelar o descartar
page-back = Volver a la partida
