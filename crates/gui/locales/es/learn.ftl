learn-lesson = Lección
learn-entry-done = { $name }, terminada
learn-step = Paso { $current } de { $total }
learn-mines-left = Minas que quedan: { $count }
learn-mouse = Haz clic en una casilla segura. Si es una mina, usa el botón derecho.
