# A hint is a few of these sentences in a row. $kind is what the hint proves: "mine" or "safe".
# A number's name starts with "el", so it must not follow "a" or "de".

hint-pattern = Patrón: { $name }.
hint-start = { $cell } es la casilla de inicio, así que es segura.
hint-start-aside = Deja a un lado la casilla de inicio, { $cell }, que es segura.
hint-wrong-flag = La bandera de { $cell } está equivocada.
hint-wrong-flag-marked = Hay una bandera equivocada.
hint-flag-it = { $count ->
    [one] Márcala.
   *[other] Márcalas.
}
hint-unflag-first = Quítale antes la bandera.

## The first steps, which hold the answer back

hint-move-in = Se puede deducir algo { $place }.
hint-flag-in = Hay una bandera equivocada { $place }.
hint-area = en las filas { $top } a { $bottom }, columnas { $left } a { $right }
hint-area-marked = en la zona señalada
hint-look = Fíjate en { $clues }.
hint-look-total = Fíjate en cuántas minas quedan.
hint-look-both = Fíjate en cuántas minas quedan y en { $clues }.
hint-next-numbers = Otra pista te dirá qué números mirar.
hint-next-answer = Otra pista te dará la respuesta.
hint-next-guess = Otra pista te dará la mejor apuesta.

## Parts of sentences. Where the board shows a reason's marks, a number goes by its label: "2B".

hint-clue = el { $number } de { $at }
hint-clues-many = los { $count } números que influyen entre { $first } y { $last }
hint-clues-marked = los { $count } números señalados
hint-cells-marked = { $count ->
    [one] la casilla señalada
   *[other] las casillas señaladas
}
hint-cells-other = { $owners ->
   *[other] { $count ->
        [one] su otra casilla
       *[other] sus otras casillas
    }
}
hint-are-safe = { $cells } { $count ->
    [one] es segura
   *[other] son seguras
}
hint-are-mines = { $cells } { $count ->
    [one] es una mina
   *[other] son minas
}
hint-all-are-mines = { $count ->
    [one] esa es su mina
    [2] las dos son minas
   *[other] todas son minas
}
hint-so = así que { $cell } es { $kind ->
    [mine] una mina
   *[safe] segura
}

## Reduction

hint-known = { $count ->
    [one] la mina conocida
   *[other] las minas conocidas
}
hint-known-at = { hint-known } de { $mines }
hint-reduce = Resta { $mines }: { $counts }.
hint-reduce-many = Resta primero { $mines }.
hint-counts-as = { $clue } { $place ->
    [0] queda en
   *[other] en
} { $left }

## One number

hint-one-zero = { $clue } no toca ninguna mina, así que { $safe }.
hint-one-full = { $clue } ya tiene { $known ->
    [one] su mina
   *[other] sus { $known } minas
}{ $place }, así que { $safe }.
hint-one-full-at = , en { $mines }
hint-one-tight = { $clue } solo toca { $count ->
    [one] una casilla cubierta
   *[other] { $count } casillas cubiertas
}, así que { $mines }.

## Numbers that overlap. $count is how many numbers the sentence opens with.

hint-inside = { $heavy } { $count ->
    [one] necesita
   *[other] necesitan
} { $need ->
    [one] una mina
   *[other] { $need } minas
} en las casillas compartidas con { $light }.
hint-inside-safe = { $light } no { $count ->
    [one] necesita
   *[other] necesitan
} más, así que { $safe }.
hint-limit = { $light } solo { $count ->
    [one] admite
   *[other] admiten
} { $most ->
    [one] una mina
   *[other] { $most } minas
} en las casillas compartidas con { $heavy }.
hint-limit-mines = { $heavy } { $count ->
    [one] necesita
   *[other] necesitan
} { $need }, así que { $mines }.
hint-limit-safe = { $shared ->
    [one] Con la mina compartida, { $light }
   *[other] Con las minas compartidas, { $light }
} { $count ->
    [one] está completo
   *[other] están completos
}, así que { $safe }.
hint-no-spare = Entonces { $heavy } no tiene casillas de sobra, así que { $mines }.

## Along a wall

hint-wall = { $two } necesita dos minas, y { $one } solo puede tocar una. La otra { $place }.
hint-wall-mirror = Por simetría, otra { $place }.
hint-wall-at = está en { $cell }
hint-wall-facing = está frente a { $clue }
hint-wall-safe = Con ellas se completan { $ends }, así que { $safe }.

## Several numbers

hint-several = Mira a la vez { $clues }. Todas las formas de cumplirlos { $kind ->
    [mine] ponen una mina en { $cell }.
   *[safe] dejan { $cell } sin mina, así que es segura.
}
hint-suppose = Supón que { $cell } fuera { $kind ->
    [mine] segura
   *[safe] una mina
}.
hint-step-mines = { $clue } necesitaría { $count ->
    [one] una mina
   *[other] minas
} en { $cells }.
hint-step-safe = { $clue } quedaría completo, y { $cells } { $count ->
    [one] sería segura
   *[other] serían seguras
}.
hint-step-mines-marked = { $clue } necesitaría todas las casillas que le quedan.
hint-step-safe-marked = { $clue } quedaría completo.
hint-too-many = Pero entonces { $clue } tendría minas de más, { hint-so }.
hint-too-few = Pero entonces { $clue } no podría reunir sus minas, { hint-so }.

## The total of mines

hint-count-none-left = { $total ->
    [0] Este tablero no tiene minas
    [one] La única mina del tablero ya está localizada
   *[other] Las { $total } minas ya están localizadas
}, así que { $cell } es segura.
hint-count-left = { $known ->
    [0] El tablero tiene { $left ->
        [one] una mina
       *[other] { $left } minas
    }.
   *[other] De las { $total } minas ya se { $known ->
        [one] conoce una
       *[other] conocen { $known }
    }, y { $left ->
        [one] falta una
       *[other] faltan { $left }
    } por encontrar.
}
hint-count-full = { $left ->
    [one] Solo queda una casilla para ella
   *[other] Solo quedan { $left } casillas para ellas
}, así que { $cell } es una mina.
hint-count-used-up = { $numbers ->
    [one] { $clues } { $left ->
        [one] la necesita
       *[other] las necesita todas
    }
   *[other] { $clues } no comparten casillas sin decidir y, entre todos, las necesitan todas
}, así que no sobra ninguna para { $cell }: es segura.
hint-count-rest = { $clues } solo se { $numbers ->
    [one] lleva
   *[other] llevan
} { $needed }. El resto tiene que llenar { $rest ->
    [one] la única casilla restante
   *[other] las otras { $rest } casillas
}, así que { $cell } es una mina.
hint-count-general = Si { $cell } fuera { $kind ->
    [mine] segura
   *[safe] una mina
}, no habría forma de colocar exactamente { $left } y cumplir { $numbers ->
    [one] con
   *[other] a la vez con
} { $clues }, { hint-so }.
