map-no-safe-cell = El tablero no tiene ninguna casilla segura. Quita alguna mina.
map-start-off-board = La casilla de inicio { $cell } está fuera del tablero.
map-start-on-mine = La casilla de inicio { $cell } tiene una mina. Mueve una de las dos.
map-given-not-safe = Solo se puede dar una casilla segura del tablero, y { $cell } no lo es.
map-nothing-to-probe = Las casillas dadas abren todo el tablero y no queda nada que jugar. Da menos o añade minas.

at-column = Línea { $line }, columna { $column }: { $cause }

ron-newer = Esto lo escribió un Buscaminas más reciente, con la versión { $found } del formato, y este lee hasta la versión { $known }. Actualiza Buscaminas para usarlo.
ron-cut-off = El archivo termina antes de tiempo. Puede que esté cortado.
ron-expected = Aquí falta '{ $sign }'.
ron-expected-text = Aquí debe ir un texto entre comillas dobles rectas.
ron-expected-number = Aquí debe ir un número entero, ni negativo ni enorme.
ron-unknown-name = '{ $found }' no significa nada aquí. Los nombres admitidos son { $known }.
ron-missing-field = Falta el campo '{ $field }'.
ron-repeated-field = El campo '{ $field }' aparece dos veces.
ron-other-kind = Es otro tipo de archivo: tiene '{ $found }' donde debería decir '{ $wanted }'.
ron-bad-escape = Entre comillas, la barra invertida se escribe dos veces.
ron-trailing = No puede haber nada después del paréntesis final.
ron-out-of-limits = Este valor está fuera de los límites.
ron-unexpected = Esto no va aquí. Revisa las comas, las comillas y los paréntesis de alrededor.

board-format-ron = mapa de Buscaminas
board-format-text = tablero en texto
board-format-share-code = código para compartir
board-format-position = posición
board-format-mbf = tablero MBF
board-format-mbf-hex = tablero MBF en hexadecimal
board-format-url = enlace de tablero
board-format-mine = tablero .mine
board-format-tatham = identificador de Tatham
board-format-replay = tablero de una repetición
board-format-metasweeper = tablero de Metasweeper

read-empty = Está vacío: no hay ningún tablero que leer.
read-unknown-format = Esto no es un tablero ni una repetición en ninguno de los formatos que lee Buscaminas.
read-start-at-zero = La fila y la columna de la casilla de inicio se cuentan desde 1.
read-given-in-version-1 = 'o' es una casilla dada, que requiere 'version: 2'. Escribe . para una casilla segura cubierta.
read-long-description = La descripción tiene { $length } caracteres y el límite es { $limit }. Acórtala.
read-stray = { $sign } no puede ir en un { $format }.
read-stray-in-grid = { $sign } no va aquí. Escribe * para una mina y . para una casilla segura.
read-stray-in-position = { $sign } no va aquí. Escribe . para una casilla cubierta y de 0 a 8 para una abierta.
read-stray-in-mine = { $sign } no va aquí. Un archivo .mine usa H para una casilla cubierta, F para una bandera y de 0 a 8 para una casilla abierta.
read-row-length = La fila { $row } tiene { $found ->
    [one] 1 casilla
   *[other] { $found } casillas
}, pero debería tener { $expected }.
read-row-trimmed = { read-row-length } Aquí los espacios son casillas y un editor pudo recortarlos: escribe . en las casillas seguras, o pon las filas y las columnas en una primera línea.
read-stated-size = El encabezado dice { $stated } (filas × columnas), pero la cuadrícula es de { $found }.
read-stated-mines = El encabezado dice { count-mines }, pero la cuadrícula tiene { $found }.
read-too-many-mines = En un tablero de { $size } no caben { $mines } minas.
read-signs = No está claro qué signo es la mina: hay { $signs }. Usa solo uno de *, X, M, B o # para las minas, y ., -, _ u O para las casillas seguras.
read-ambiguous-spaces = Los espacios pueden ser casillas ({ $cells } columnas) o separadores ({ $separated ->
    [one] 1 columna
   *[other] { $separated } columnas
}). Escribe . en las casillas seguras.
read-wrong-number = La casilla { $cell } dice { $stated }, pero toca { count-mines }.
read-in-progress = Es una partida a medias, así que no se sabe dónde están sus minas y no se puede jugar.
read-mines-not-marked = La cuadrícula tiene números, pero sus minas no están marcadas. Escribe * en cada mina.
read-no-mine-sign = La cuadrícula no tiene ningún signo de mina. Escribe * en cada mina.
read-not-a-position = Esto no es una posición. Una posición tiene de 0 a 8 en las casillas abiertas y un signo como . o # en las cubiertas.
read-no-total = Esta posición no dice cuántas minas tiene.
read-mistyped = Este código tiene un error de escritura o está cortado. Vuelve a copiarlo entero.
read-newer-code = Este código es de la versión { $version }, de un Buscaminas más reciente. Revisa cómo empieza o actualiza Buscaminas.
read-damaged = Este { $format } está cortado o dañado: sus datos no corresponden a su tamaño.
read-mine-off-board = La mina de { $cell } queda fuera del tablero, así que el archivo está dañado.
read-mine-twice = La mina de { $cell } aparece dos veces, así que el archivo está dañado.
read-not-started = Este identificador de Tatham aún no tiene minas. Copia el identificador (no la semilla) después del primer clic.
read-several-boards = Aquí hay { $count } tableros. Se cargó el primero.
read-code-skipped = El código de la línea { $line } no se puede leer, así que la serie sigue sin él.
read-ignored-from = El texto a partir de la línea { $line } no es parte del tablero y se omitió.
read-give-total = { $cause } Para analizarla, indica su total de minas: analyze --mines N, o una primera línea como "Minas: 10".
read-or-give-total = { $cause } Si es una partida a medias, indica su total de minas para analizarla: analyze --mines N, o una primera línea como "Minas: 10".
read-no-grid = Aquí no hay ninguna cuadrícula. Escribe una fila en cada línea, con * para una mina y . para una casilla segura.
read-first-has-no-mine = Aquí hay { $count } tableros, y el primero no tiene minas. Deja solo el que quieras.
read-header-or-row = Esta línea puede ser un encabezado o una fila de números. Si es un encabezado, bórrala; si es una fila, escribe las filas y las columnas en una línea encima.
read-labels = Las columnas tienen { $labels ->
    [one] 1 rótulo
   *[other] { $labels } rótulos
}, pero una fila tiene { $found ->
    [one] 1 casilla
   *[other] { $found } casillas
}.
read-part-of-board = Esto muestra solo una parte del tablero. Cópialo entero; en la consola, la palabra posición lo escribe.
read-unbalanced = Este corchete no tiene pareja, así que puede que la matriz esté cortada. Vuelve a copiarla entera.
read-missing-key = Falta una línea como "{ $key }: 9".
read-left-out = La línea { $line } se omitió por parecer un subrayado, un título o un hueco. Si es una fila, escríbela con los mismos signos que las demás.
read-taken-as-row = La línea { $line } se leyó como una fila. Si es un subrayado, un borde o un hueco, bórrala.
read-gap-skipped = La línea { $line } está en blanco, y las filas que la rodean se leyeron como un solo tablero. Si son varios, deja solo uno.
read-wide-gap = A partir de la línea { $line }, las filas tienen un hueco ancho y se leyeron como un solo tablero. Si son dos, deja solo uno.
read-spaces-as-cells = A partir de la línea { $line }, cada espacio dentro del marco se leyó como una casilla. Si algunos solo las separan, escribe . en las casillas seguras.
read-blank = un hueco
read-taken-as-zero = A partir de la línea { $line }, { $sign } se leyó como un cero abierto. Si es una casilla cubierta, usa el mismo signo para todas.
read-taken-as-covered = A partir de la línea { $line }, { $sign } se leyó como una casilla cubierta. Si es un cero abierto, escribe 0.
read-taken-as-total = Las minas de la línea { $line } se tomaron como el total. Si son las que faltan por marcar, súmales allí las banderas.
read-own-total = La posición dice que tiene { count-mines }, así que se usó ese total.

write-not-writable = la extensión decide el formato, y las de tableros son { $known }.
write-too-large-for-mbf = MBF llega hasta 255 casillas por lado y este tablero es de { $size }. Usa .ron.
write-loses-start = Este formato no conserva la casilla de inicio { $cell }; .ron sí.
write-loses-given = Este formato no conserva las casillas dadas; .ron sí.
write-loses-description = Este formato no conserva la descripción; .ron sí.
write-loses-name = Este formato no conserva el nombre; .ron sí.
write-loses-author = Este formato no conserva el autor; .ron sí.
