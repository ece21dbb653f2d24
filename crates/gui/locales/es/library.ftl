library-broken = { $count ->
    [one] 1 archivo no se puede abrir
   *[other] { $count } archivos no se pueden abrir
}
