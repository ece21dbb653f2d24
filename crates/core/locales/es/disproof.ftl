# What is wrong with an answer. $kind is what was claimed: "mine" or "safe".

disproof-that-cell = esa casilla
disproof-total = el tablero, con su total de { $total },
disproof-too-many = Con una mina en { $cell }, { $limit } tendría minas de más.
disproof-beside-empty = { $cell } toca una casilla vacía, y una casilla vacía no tiene minas alrededor.
disproof-too-few = Si { $cell } fuera segura, { $limit } no podría reunir sus minas.
disproof-try = Si { $cell } fuera { $kind ->
    [mine] una mina
   *[safe] segura
}, al cumplir los demás números
disproof-then-too-many = { disproof-try } { $limit } tendría minas de más.
disproof-then-too-few = { disproof-try } { $limit } no podría reunir sus minas.
disproof-layout = No se puede saber qué hay en { $cell }: con { $count ->
    [one] una mina
   *[other] minas
} en { $mines } también se cumplen todos los números.
disproof-layout-marked = No se puede saber qué hay en esa casilla: con { $count ->
    [one] la mina que ves
   *[other] las minas que ves
} también se cumplen todos los números.
