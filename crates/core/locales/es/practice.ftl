notice-progress-not-saved = Tu progreso no se está guardando. { $cause }

## The menu of Learn

practice-puzzles = Problemas
practice-games = Tus partidas
puzzles-title = Problemas puntuados
puzzles-detail = A tu nivel. Fallar o pedir una pista resta puntos.
puzzles-detail-rated = Tu puntuación es { $rating }
drills-title = Practicar un patrón
drills-detail = Un solo patrón, hasta que lo veas a la primera.
streak-title = Racha
streak-detail = Cada vez más difícil, hasta el primer fallo.{ $best ->
    [0] {""}
   *[other] {" "}Tu mejor racha es de { $best }.
}
mistakes-title = Tus errores
mistakes-detail = { $due ->
    [0] Problemas sacados de las jugadas que fallaste.
    [one] Tienes uno por repasar.
   *[other] Tienes { $due } por repasar.
}
progress-title = Progreso
progress-detail = Tu puntuación y los patrones que se te escapan.

## Puzzles

puzzle-dealing = Buscando un problema…
puzzle-solved = ¡Resuelto! Patrón: { $name }.
puzzle-lesson = Lección
puzzle-next = Otro problema
drills-intro = Empiezas con el patrón tal cual, y luego aparece también reducido. Tu puntuación no cambia.
drills-results = { $tried ->
    [0] Sin probar
   *[other] Resueltos: { $solved } de { $tried }
}
drill-title = Practicar: { $name }
streak-over = La racha se queda en { $length }. Aún puedes terminar este problema.
streak-new-best = ¡Es tu mejor racha!
streak-again = Otra racha
figure-rating = Tu puntuación
figure-rating-explained = Una estimación de la dificultad en la que resuelves la mitad de los problemas. Lleva un ~ hasta que hayas hecho unos cuantos.
figure-difficulty = Dificultad
figure-difficulty-explained = Se estima por los pasos que exige el problema, en la misma escala que tu puntuación.
figure-solved = Resueltos

## Your own mistakes

do-find-safe-move = Buscar la jugada segura
safe-move-none = Solo puedes buscar la jugada segura después de perder por un error.
safe-move-needless = Un error: no hacía falta adivinar.
safe-move-punished = Castigo: aquí, adivinar sin necesidad siempre explota.
safe-move-offer = ¿Ves una jugada segura?
safe-move-offer-named = ¿Ves una jugada segura? Usa el patrón «{ $name }».
safe-move-setting = Así estaba el tablero justo antes de tu última jugada.
safe-move-part = Así estaba una parte del tablero justo antes de tu última jugada.
safe-move-too-wide = El razonamiento abarca demasiado tablero para un problema. Vuelve atrás para leerlo.
safe-move-back = Volver a la partida
mistakes-searching = Revisando tus partidas…
mistakes-none = No hay errores que repasar. Si adivinas habiendo una casilla segura, o abres una mina que se podía deducir, lo encontrarás aquí como problema cuando acabe esa partida.
mistakes-waiting = Eso es todo por ahora. { $count ->
    [one] Un error volverá el { $moment }.
   *[other] Volverán { $count } errores; el primero, el { $moment }.
}
mistakes-all-learnt = Has superado todos tus errores.
mistake-origin = Aquí se te escapó algo, en una partida del { $played }.
mistake-returns = Volverá dentro de { $days } días.
mistake-learnt = Ya van dos veces, así que no volverá.
figure-due = Por repasar
figure-times-solved = Veces resuelto

## Progress

progress-weakest = El patrón que más se te escapa: { $name }.
progress-costliest = El patrón que más tiempo te cuesta: { $name }, { $time } hasta ahora.
progress-studying = { $count ->
    [one] Revisando tus partidas: falta una.
   *[other] Revisando tus partidas: faltan { $count }.
}
progress-too-few = Juega unas partidas o resuelve unos problemas, y aquí verás cómo te va con cada patrón.
progress-chart = Tu puntuación a lo largo de { $count } problemas
progress-pattern = Patrón
progress-missed = Fallos al jugar
progress-time = Tardas en verlo
figure-puzzles-solved = Problemas resueltos
figure-learnt = Errores superados
figure-learnt-explained = Errores tuyos que después has resuelto dos veces.
