replay-format = repetición { $name }
replay-format-own = repetición de Buscaminas

replay-cut-off = Esta { $format } termina antes de tiempo: está cortada o dañada, así que vuelve a copiarla o descargarla.
replay-damaged = Esta { $format } está dañada: { $part }.
damage-header = su encabezado está incompleto o no tiene sentido
damage-mines = sus minas no corresponden al tamaño del tablero o a su número de minas
damage-event = tiene un evento de un tipo desconocido
damage-unknown-event = la línea { $line } no tiene ningún evento conocido
damage-line = no se puede leer la línea { $line }
replay-evf-version = Es la versión { $version } de EVF, y Buscaminas solo lee las versiones 3 y 4.
replay-rmv-version = Es la versión { $version } de RMV, y Buscaminas solo lee las versiones 1 y 2.
replay-mvr = Es una repetición MVR, que está cifrada: solo Minesweeper X puede abrirla.
replay-variant = Esta partida es de una variante con otras reglas (modo { $mode }), que Buscaminas no puede reproducir.
replay-no-safe-cell = El tablero de esta repetición no tiene casillas seguras, así que no hay partida que mostrar.
replay-only-a-board = Es un tablero, no una repetición: no tiene jugadas que ver ni revisar.
replay-never-dealt = Esta partida se detuvo antes del primer sondeo, así que no tiene tablero.

replay-wrong-time = El archivo indica un tiempo de { $stated }, pero sus jugadas duran { $played }.
replay-not-won = El archivo da la partida por ganada, pero con las reglas habituales sus jugadas no la ganan.

export-not-writable = la extensión decide el formato: { $games } guardan una partida, y { $boards } solo su tablero.
export-only-a-board = EVF guarda una partida y esto es solo un tablero, así que usa .mbf o .ron.
export-no-moves = no se ha sondeado ninguna casilla, así que no hay partida que escribir.
export-too-large = EVF llega hasta 255 casillas por lado y este tablero es de { $size }, así que usa .ron.
export-too-long = EVF llega hasta 49 días y esta partida dura más, así que usa .ron.
export-undo = en EVF no se puede deshacer y esta partida deshace una jugada, así que usa .ron.
export-won-by-flags = en EVF no se gana con banderas, que es como terminó esta partida, así que usa .ron.
export-no-expansion = en EVF los ceros siempre se expanden y en esta partida no, así que usa .ron.
export-given-cells = en EVF no hay casillas dadas y este mapa las tiene, así que usa .ron.
export-loses-moves = Este formato conserva el tablero, pero no las jugadas; .ron y .evf conservan ambos.
export-loses-question-marks = EVF no tiene signos de interrogación, así que esas casillas quedan sin marca; .ron los conserva.
export-loses-aids = EVF marca la partida como jugada con ayuda, pero no conserva las ayudas usadas; .ron sí.
export-loses-giving-up = En EVF no existe rendirse, así que la partida solo se detiene ahí; .ron conserva el final.
