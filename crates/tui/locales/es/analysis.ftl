analysis-help = Pega una posición cuando quieras, como pegas cualquier cosa en esta terminal. Para corregir una casilla, ve hasta ella o haz clic y escribe su número. El clic derecho la cubre.
bar-analyze = analizar
bar-number = número
bar-cover = cubrir
bar-total = total de minas
