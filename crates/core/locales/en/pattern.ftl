pattern-all-mines = all mines
pattern-all-safe = all safe
pattern-hole = hole
pattern-triangle = triangle
pattern-corner = corner
pattern-chain = chain
pattern-count = mine count
pattern-reduced = { $id ->
   *[other] reduced { $name }
}
