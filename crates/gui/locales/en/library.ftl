library-broken = { $count ->
    [one] 1 file cannot be opened
   *[other] { $count } files cannot be opened
}
