map-no-safe-cell = The board has no safe cell. Take a mine away.
map-start-off-board = The start cell { $cell } is off the board.
map-start-on-mine = The start cell { $cell } holds a mine. Move one of the two.

at-column = Line { $line }, column { $column }: { $cause }

ron-newer = A newer Buscaminas wrote this, in version { $found } of the format, and this one reads up to version { $known }. Update Buscaminas to use it.
ron-cut-off = The file ends too soon. It may have been cut off.
ron-expected = Expected '{ $sign }' here.
ron-expected-text = Expected text in straight double quotes here.
ron-expected-number = Expected a whole number here, neither negative nor huge.
ron-unknown-name = '{ $found }' means nothing here. The names allowed are { $known }.
ron-missing-field = The field '{ $field }' is missing.
ron-repeated-field = The field '{ $field }' is given twice.
ron-other-kind = This is another kind of file: it has '{ $found }' where '{ $wanted }' should be.
ron-bad-escape = A backslash inside quotes must be doubled.
ron-trailing = Nothing may follow the closing bracket.
ron-unexpected = This does not belong here. Check the commas, quotes and brackets around it.
