filter-title = Filter and sort
bar-filter = filter
bar-filtered = done
bar-delete-game = delete
bar-rank-by = rank by
bar-best-wins = best wins
bar-figures = figures
bar-remove-imported = remove all
