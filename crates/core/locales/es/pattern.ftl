pattern-all-mines = todas minas
pattern-all-safe = todas seguras
pattern-hole = hueco
pattern-triangle = triángulo
pattern-corner = esquina
pattern-chain = cadena
pattern-count = recuento de minas
pattern-reduced = { $id ->
    [corner] { $name } reducida
    [chain] { $name } reducida
   *[other] { $name } reducido
}
