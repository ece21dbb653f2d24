no-board-found = No apareció ningún tablero de { $size } con { count-mines } que se resuelva sin adivinar. Prueba con menos minas o juega un tablero normal.
no-board-cancelled = Se canceló la búsqueda de un tablero sin adivinar.
no-board-failed = La búsqueda de un tablero sin adivinar se interrumpió por un fallo del programa.

difficulty-easy = fácil
difficulty-medium = medio
difficulty-hard = difícil
difficulty-tricky = enrevesado

fairness-solvable = Resoluble, { $difficulty }
fairness-needs-guess = Obliga a adivinar
fairness-bad-start = Inicio inseguro
fairness-unknown = Sin demostrar

verdict-easy = Se resuelve sin adivinar. Fácil: basta con mirar un número a la vez.
verdict-medium = Se resuelve sin adivinar. Medio: hay que combinar dos números.
verdict-hard = Se resuelve sin adivinar. Difícil: hay que combinar varios números.
verdict-tricky = Se resuelve sin adivinar. Enrevesado: hay que contar las minas que quedan.
verdict-needs-guess = Obliga a adivinar: la lógica no puede decidir { $count } casillas.
verdict-bad-start = La casilla de inicio debe ser una casilla segura del tablero.
verdict-unknown = Sin demostrar: la búsqueda se detuvo con { $count } casillas por decidir.
