viewer-speed = Velocidad: { $speed }
viewer-figures = Estadísticas

viewer-start = La partida va a empezar. La línea de tiempo marca los riesgos inevitables con un rombo y los errores con un triángulo.
viewer-risks = Riesgos y errores
viewer-no-risks = Ninguno: todas las jugadas eran seguras.
viewer-forced = Riesgo inevitable
viewer-poor = Mala apuesta
viewer-probably-forced = Quizá inevitable
viewer-needless = Riesgo innecesario
viewer-proven-mine = Mina demostrada

export-tip = La extensión decide el formato: .ron lo conserva todo y .evf se abre en otros programas.
