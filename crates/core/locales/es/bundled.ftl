bundled-classroom = Aula
bundled-classroom-blurb = El ejemplo resuelto del manual. No tiene casilla de inicio, así que ten cuidado.
