learn-lesson = Lección
learn-entry-done = { $name }, terminada
learn-mines-left = Minas que quedan: { $count }
learn-mouse = Clic en una casilla segura; clic derecho en una mina.
