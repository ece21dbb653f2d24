key-delete = Supr
page-back = Volver a la partida
page-keys = Teclas
page-scroll = Desplazar
page-scroll-ends = Ir al principio o al final
ask-cancel = Cancelar

save-file = Archivo
save-confirm = Guardar
save-replace = Reemplazar
save-exists = { $path } ya existe. Reemplázalo o elige otro nombre.

figure-bbbv-explained = El 3BV es el mínimo de clics que despejan un tablero sin usar banderas.
figure-speed-explained = La velocidad. El 3BV es el mínimo de clics que despejan un tablero sin usar banderas.
figure-openings = Aperturas
figure-openings-explained = Las zonas de ceros; cada una se abre con un solo clic.
figure-islands = Islas
figure-islands-explained = Los grupos de números que no tocan ninguna apertura.
figure-efficiency = Eficiencia
figure-efficiency-explained = El 3BV resuelto por cada clic. Al despejar se puede superar el 100 %.
figure-clicks = Clics
figure-clicks-explained = Izquierdos: { $left }. Derechos: { $right }. Dobles: { $double }.
figure-zini-explained = Una estimación del mínimo de clics para este tablero si se marca y se despeja.
