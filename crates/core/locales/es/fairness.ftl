no-board-found = No apareció ningún tablero de { $size } con { count-mines } que se resuelva sin adivinar. Prueba con menos minas o juega un tablero normal.
no-board-of-grade = No apareció ningún tablero de { $size } con { count-mines } que sea exactamente de nivel { $grade }. Prueba con otra dificultad, otro tamaño u otro número de minas, o juega un tablero normal.
notice-crowded-edges = Con tantas minas, el tablero solo se puede resolver sin adivinar si se amontonan en los bordes, y así están aquí.
do-evil = Diabólico
no-board-cancelled = Se canceló la búsqueda de un tablero sin adivinar.
no-board-failed = La búsqueda de un tablero sin adivinar se interrumpió por un fallo del programa.

difficulty-easy = fácil
difficulty-medium = medio
difficulty-hard = difícil
difficulty-tricky = complicado
difficulty-evil = diabólico

fairness-solvable = Resoluble ({ $difficulty })
fairness-needs-guess = Obliga a adivinar
fairness-bad-start = Inicio inseguro
fairness-unknown = Sin demostrar

verdict-easy = Se resuelve sin adivinar. Fácil: basta con mirar un número a la vez.
verdict-medium = Se resuelve sin adivinar. Medio: hay que combinar dos números.
verdict-hard = Se resuelve sin adivinar. Difícil: una o dos veces hay que combinar varios números o contar las minas.
verdict-evil = Se resuelve sin adivinar. Diabólico: tres veces o más hay que combinar varios números o contar las minas.
verdict-needs-guess = Obliga a adivinar: la lógica no puede decidir { $count } casillas.
verdict-bad-start = La casilla de inicio debe ser una casilla segura del tablero.
verdict-unknown = Sin demostrar: la búsqueda se detuvo con { $count } casillas por decidir.
