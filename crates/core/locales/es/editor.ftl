symmetry-none = Sin espejo
symmetry-left-right = Izquierda y derecha
symmetry-top-bottom = Arriba y abajo
symmetry-both = Cuatro lados
