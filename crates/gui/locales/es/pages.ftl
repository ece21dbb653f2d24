key-delete = Supr
page-scroll = Desplazar
page-scroll-ends = Ir al principio o al final

save-file = Archivo
save-confirm = Guardar
save-replace = Reemplazar
save-exists = { $path } ya existe. Reemplázalo o elige otro nombre.
