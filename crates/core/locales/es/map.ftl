map-no-safe-cell = El tablero no tiene ninguna casilla segura. Quita alguna mina.
map-start-off-board = La casilla de inicio { $cell } está fuera del tablero.
map-start-on-mine = La casilla de inicio { $cell } tiene una mina. Mueve una de las dos.

at-column = Línea { $line }, columna { $column }: { $cause }

ron-newer = Esto lo escribió un Buscaminas más reciente, con la versión { $found } del formato, y este lee hasta la versión { $known }. Actualiza Buscaminas para usarlo.
ron-cut-off = El archivo termina antes de tiempo. Puede que esté cortado.
ron-expected = Aquí falta '{ $sign }'.
ron-expected-text = Aquí debe ir un texto entre comillas dobles rectas.
ron-expected-number = Aquí debe ir un número entero, ni negativo ni enorme.
ron-unknown-name = '{ $found }' no significa nada aquí. Los nombres admitidos son { $known }.
ron-missing-field = Falta el campo '{ $field }'.
ron-repeated-field = El campo '{ $field }' aparece dos veces.
ron-other-kind = Es otro tipo de archivo: tiene '{ $found }' donde debería decir '{ $wanted }'.
ron-bad-escape = Entre comillas, la barra invertida se escribe dos veces.
ron-trailing = No puede haber nada después del paréntesis final.
ron-unexpected = Esto no va aquí. Revisa las comas, las comillas y los paréntesis de alrededor.
