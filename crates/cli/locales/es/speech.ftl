how-to-listen = Para oír el tablero, escribe fila 2, columna 3, alrededor 2 3 o tablero.
spoken-board = { $title }. Filas: { $rows }. Columnas: { $cols }.
spoken-status = { $count ->
    [one] 1 mina
   *[other] { $count } minas
}, { $flags ->
    [one] 1 bandera
   *[other] { $flags } banderas
}, { $interactions ->
    [one] 1 interacción
   *[other] { $interactions } interacciones
}, { $left ->
    [one] queda 1 casilla segura
   *[other] quedan { $left } casillas seguras
}.
spoken-cell = { $cell }: { $what }
spoken-summary = { $cell }, { $need }; { $count ->
    [0] ninguna cubierta
    [one] cubierta: { $cells }
   *[other] cubiertas: { $cells }
}
spoken-all-around = { $count ->
    [one] su única vecina
   *[other] sus { $count } vecinas
}
spoken-needs = { $count ->
    [0] tiene todas sus banderas
    [one] le falta 1
   *[other] le faltan { $count }
}
spoken-too-many-flags = { $count ->
    [one] le sobra 1 bandera
   *[other] le sobran { $count } banderas
}
spoken-unchanged = La partida sigue, con el tablero como estaba.
spoken-flagged-around = Marcaste las minas alrededor de { $cell }.
spoken-flagged = Marcaste { $cell }.
spoken-questioned = Pusiste un signo de interrogación en { $cell }.
spoken-unmarked = Quitaste la marca de { $cell }.
spoken-undone = Deshiciste la última jugada. Ahora { $cell }.
spoken-opened-one = Abriste { $cell }.
spoken-opened = Abriste { $count } casillas, entre las filas { $top } y { $bottom } y las columnas { $left } y { $right }.
spoken-all-zeros = Todas son ceros.
spoken-numbers = { $count ->
    [one] La que toca alguna mina es
   *[other] Las que tocan alguna mina son
} { $cells }.
spoken-many-numbers = { $count } de ellas tocan alguna mina: lee las filas para oírlas.
spoken-wrong-flags = Banderas sin mina: { $cells }.
spoken-many-wrong-flags = Lee las filas para oír qué banderas estaban equivocadas.
spoken-unfound = Minas sin bandera: { $cells }.
spoken-many-unfound = Lee las filas para oír dónde estaban las minas.
spoken-row = Fila { $number }. { $cells }.
spoken-column = Columna { $number }. { $cells }.
spoken-around = { $centre }. A su alrededor, { $cells }.
spoken-columns = { $count ->
    [one] Columna { $first }: { $what }
   *[other] Columnas { $first } a { $last }: { $what }
}
spoken-rows = { $count ->
    [one] Fila { $first }: { $what }
   *[other] Filas { $first } a { $last }: { $what }
}
