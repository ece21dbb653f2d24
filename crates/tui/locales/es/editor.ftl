topic-draw = Dibujar
topic-arrange = Colocar
topic-logic = Resolver y probar

editor-tool = Herramienta: { $name }
editor-help = Haz clic o arrastra para poner minas; el botón derecho las quita. ◎ es el inicio y ° señala una casilla dada, abierta desde el principio.
editor-mines-advice = Pon minas con Espacio, con un clic o arrastrando. El botón derecho borra.
editor-start-advice = Elige la casilla donde empezará el jugador.
editor-given-advice = Elige las casillas que estarán abiertas desde el principio.
editor-gave-advice = Las casillas iluminadas son las recién dadas.
editor-moved-advice = Las minas pasaron de los aros a las casillas iluminadas.
editor-file = Archivo (opcional)
editor-rename-tip = Quien juegue el mapa verá la descripción.
editor-save-tip = Sin archivo, irá con tus mapas, donde lo ven los tres programas. La extensión decide el formato: .ron lo conserva todo, y también valen .txt, .mbf y .mine.

bar-mine = mina
bar-give = dar
bar-start = inicio
bar-solve = resolver
bar-test = probar
bar-save-map = guardar
bar-size = tamaño
bar-undo = deshacer
bar-menu = menú
bar-accept = aceptar
bar-edit = editar
bar-new-map = nuevo
bar-editor = editor
