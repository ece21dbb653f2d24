page-scroll = Desplazar
page-scroll-ends = Ir al principio o al final

save-confirm = Guardar
