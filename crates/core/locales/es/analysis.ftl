do-analyze = Analizar una posición
analysis-title = Posición
analysis-number = Escribir su número
analysis-cover = Cubrir la casilla
analysis-total = Total de minas…
analysis-empty = ¿Te atascaste en otro buscaminas? Pega aquí la posición como texto, o elige una casilla y escribe su número. Verás la probabilidad de mina de cada casilla y la mejor jugada.
analysis-correct = Para corregir una casilla, elígela y escribe su número.
analysis-total-title = ¿Cuántas minas hay?
analysis-total-advice = Indica el total del tablero, contando las que ya tienen bandera.
analysis-total-missing = Parece una partida a medias, pero no dice cuántas minas tiene. { analysis-total-advice }
analysis-suspects = Esta posición es imposible: { $count ->
    [one] el número de { $cell } contradice a los demás. Corrígelo para seguir.
   *[other] sus números se contradicen. El error puede estar en cualquiera de los { $count } señalados: revísalos.
}
analysis-check-cells = { $clash } Revisa las casillas de esa zona.
analysis-check-total = { $clash } Revisa el total y los números.
analyze-finished = Todas las casillas cubiertas son minas, así que no queda nada por sondear.
