# A hint is a few of these sentences in a row. $kind is what the hint proves: "mine" or "safe".
# A number's name starts with "el", so it must not follow "a" or "de".

hint-clue = el { $number } de { $at }
hint-clues-many = los { $count } números que influyen entre { $first } y { $last }
hint-so = así que { $cell } es { $kind ->
    [mine] una mina
   *[safe] segura
}
hint-known = { $count ->
    [one] Se sabe que hay una mina en { $mines }.
   *[other] Se sabe que hay minas en { $mines }.
}
hint-known-many = Parte de las { $count } minas cercanas que ya se conocen.
hint-start = { $cell } es la casilla de inicio, así que es segura.
hint-start-aside = Deja aparte la casilla de inicio, { $cell }, que es segura.
hint-wrong-flag = La bandera de { $cell } está equivocada.
hint-flag-it = Márcala.
hint-unflag-first = Quítale antes la bandera.

## One number

hint-one-zero = { $clue } no toca ninguna mina, así que { $cell } es segura.
hint-one-full = { $clue } ya tiene { $known ->
    [one] su mina
   *[other] sus { $known } minas
}, en { $mines }, así que { $cell } es segura.
hint-one-tight = { $count ->
    [one] { $clue } solo toca una casilla cubierta, así que { $cell } es una mina.
   *[other] { $clue } solo toca { $count } casillas cubiertas, así que todas son minas, incluida { $cell }.
}

## Two numbers

hint-two-none = { $light } no necesita más minas, así que no hay ninguna en { $cells ->
    [one] la casilla cubierta
   *[other] las { $cells } casillas cubiertas
} que comparte con { $heavy }.
hint-two-inside = { $inner } aún necesita { $need ->
    [one] una mina, que está en una de
   *[other] { $need } minas, que están entre
} { $cells } casillas que también toca { $outer }.
hint-two-at-most = { $light } admite como mucho { $need ->
    [one] una mina
   *[other] { $need } minas
} en las { $cells } casillas dudosas que comparte con { $heavy }.
hint-two-at-least = { $heavy } aún necesita { $wants } minas y solo le { $own ->
    [one] queda una casilla
   *[other] quedan { $own } casillas
} que { $light } no toca, así que en las que comparten hay al menos { $need ->
    [one] una
   *[other] { $need }
}.
hint-two-mine = { $own ->
    [one] Entonces { $clue } necesita otra mina y solo le queda una casilla, así que { $cell } es una mina.
   *[other] Entonces { $clue } necesita otras { $own } minas y solo le quedan { $own } casillas, así que { $cell } es una mina.
}
hint-two-safe = Con eso { $clue } queda completo, así que { $cell } es segura.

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
   *[other] { $clues } no comparten casillas dudosas y, sumados, las necesitan todas
}, así que no sobra ninguna para { $cell }: es segura.
hint-count-rest = { $clues } solo se { $numbers ->
    [one] lleva
   *[other] llevan
} { $needed }. El resto tiene que llenar { $rest ->
    [one] la única otra casilla
   *[other] las otras { $rest } casillas
}, así que { $cell } es una mina.
hint-count-general = Si { $cell } fuera { $kind ->
    [mine] segura
   *[safe] una mina
}, no habría forma de colocar exactamente { $left } y cumplir { $numbers ->
    [one] con
   *[other] a la vez con
} { $clues }, { hint-so }.
