viewer-speed = Velocidad: { $speed }
viewer-figures = Estadísticas

viewer-start = La partida va a empezar. La línea de tiempo marca las apuestas forzadas con un rombo y los errores con un triángulo.
viewer-risks = Apuestas y errores
viewer-no-risks = Ninguno: todas las jugadas eran seguras.
viewer-forced = Apuesta forzada
viewer-poor = Mala apuesta
viewer-probably-forced = Quizá forzada
viewer-needless = Apuesta innecesaria
viewer-proven-mine = Mina demostrada

export-tip = La extensión decide el formato: .ron lo conserva todo y .evf se abre en otros programas.
