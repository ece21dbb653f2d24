analysis-paste = Pegar
analysis-covered = Cubierta
analysis-confirm = Analizar
analysis-mouse = Haz clic en una casilla y escribe su número o elígelo bajo el tablero. El clic derecho la cubre.
