do-learn = Aprender
do-lesson = Lección de este patrón
learn-no-pattern = Aún no se ha nombrado ningún patrón. Pide una pista y verás uno.

learn-step = Paso { $current } de { $total }
learn-done = hecho
figure-mines-left = Minas que quedan

learn-do-safe = Segura
learn-do-mine = Mina
learn-do-next = Siguiente
learn-do-previous = Anterior
learn-do-open = Abrir
learn-do-back = Volver

learn-invitation = ¿Nunca has jugado? «Aprender» te enseña desde cero.

## How to play

how-to-count = Algunas casillas esconden minas. Cada número dice cuántas hay en las ocho casillas que lo rodean.
how-to-flag = Usa los números para encontrar las minas y ponles una bandera. Aquí, el 1 de abajo solo toca una casilla cubierta.
how-to-win = Ganas cuando abres todas las casillas sin mina. Si abres una mina, pierdes.

## The course

course-title = El curso
course-intro = Desde qué significa un número hasta ganar en Experto. Cada lección dura unos minutos.
course-all = Todas las lecciones
course-done = Llevas { $done } de { $total }
course-go-on = { $done ->
    [0] Empezar
   *[other] Continuar
}: { $lesson }
course-skip = Saltar
course-lesson-done = ¡Muy bien! Has terminado la lección.
course-next-lesson = Siguiente: { $lesson }
course-play-expert = Jugar en Experto

legend-label = { $label } está en { $cell }.
legend-undecided = Sin decidir: { $cells }.
legend-safe = Seguras: { $cells }.
legend-mines = Minas: { $cells }.

## An exercise: what it asks, and what it says of an answer

exercise-all-certain = Señala todo lo que se pueda deducir: las casillas seguras y las minas.
exercise-one-safe = Encuentra una casilla que sea segura sin ninguna duda.
exercise-safest = No se puede deducir nada. Elige la casilla con menos riesgo.
exercise-clear = Abre todas las casillas seguras.
exercise-right = ¡Bien!
exercise-because = ¡Bien! { $reason }
exercise-left-to-find = { $count ->
    [0] ¡Bien! Aquí no se puede deducir nada más.
    [one] Bien. Te falta una.
   *[other] Bien. Te faltan { $count }.
}
exercise-left-to-open = { $count ->
    [0] ¡Tablero resuelto!
    [one] Bien. Queda una casilla segura.
   *[other] Bien. Quedan { $count } casillas seguras.
}
exercise-good-guess = ¡Bien! Su riesgo es del { $risk }, y ninguna tiene menos.
exercise-wrong = { $reason } Prueba otra vez.
exercise-riskier = Esa casilla tiene un { $risk } de probabilidad de ser mina. Hay una opción mejor.
exercise-chord-instead = Esa casilla es segura, pero aquí hay que despejar: elige un número que ya tenga todas sus banderas.
exercise-odds = No se puede deducir nada, así que aquí tienes la probabilidad de mina de cada casilla.
