filter-title = Filtrar y ordenar
bar-filter = filtrar
bar-filtered = listo
bar-delete-game = borrar
bar-rank-by = ordenar
bar-best-wins = las mejores
bar-figures = cifras
bar-remove-imported = quitar todas
