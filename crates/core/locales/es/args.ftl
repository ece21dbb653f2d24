arg-level = Juega el nivel beginner (principiante), intermediate (intermedio) o expert (experto)
arg-rows = Filas de un tablero a medida, de 1 a 1000
arg-cols = Columnas de un tablero a medida, de 1 a 1000
arg-mines = Minas de un tablero a medida; si no se indica, 10 por cada 81 casillas
arg-map = Juega un mapa: un archivo, el nombre de un mapa incluido o guardado, o un código
arg-daily = Juega el tablero del día, el mismo para todo el mundo
arg-seed = Reparte el tablero que corresponde a este número
arg-first-probe = El primer sondeo abre una zona (lo habitual), solo es seguro o puede explotar
arg-win = Se gana al despejar el tablero, o también al marcar exactamente las minas
arg-no-guess = Reparte un tablero que se resuelve solo con lógica
arg-no-expand = Un cero no abre sus vecinas
arg-question-marks = Marcar una bandera la convierte en una interrogación
arg-resume = Retoma la última partida sin terminar
arg-lang = Habla en inglés o en español, sea cual sea el idioma del sistema
arg-help = Muestra esta ayuda
arg-version = Muestra la versión

usage-usage = Uso:
usage-commands = Órdenes
usage-arguments = Argumentos
usage-options = Opciones
usage-error =
    { $cause }
    Ejecuta «{ $program } --help» para ver lo que admite.
usage-missing-value = { $arg } necesita un valor.
usage-bad-choice = «{ $value }» no vale para { $arg }. Las opciones son: { $valid }.
usage-bad-value = «{ $value }» no es un valor válido para { $arg }.
usage-unknown = «{ $word }» no es aquí una orden ni una opción.
usage-missing = Falta esto: { $arg }.
usage-repeated = { $arg } solo se puede indicar una vez.
usage-conflict = { $arg } no se puede usar con { $other }.
usage-unreadable = No se puede leer la línea de órdenes.
usage-suggestion = { $cause } ¿Querías decir { $word }?
