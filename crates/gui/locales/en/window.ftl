close = Close
dismiss = Dismiss
board-name = Board, { $size }
cell-name = Row { $row }, column { $col }: { $tile }

key-space = Space
key-enter = Enter
key-home = Home
key-end = End
key-page-up = PgUp
key-page-down = PgDn
key-shift = Shift+{ $key }
