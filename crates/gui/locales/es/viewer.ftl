viewer-title = Repetición
viewer-step-back = Jugada anterior
viewer-step-on = Jugada siguiente
viewer-first = Al principio
viewer-last = Al final
viewer-slower = Más lento
viewer-faster = Más rápido
viewer-speed = Velocidad: { $speed }
viewer-timeline = Línea de tiempo
viewer-next-risk = Siguiente riesgo o error
viewer-previous-risk = Riesgo o error anterior
viewer-export = Exportar la repetición…
viewer-figures = Estadísticas

viewer-start = La partida va a empezar. La línea de tiempo marca los riesgos inevitables con un rombo y los errores con un triángulo.
viewer-risks = Riesgos y errores
viewer-no-risks = Ninguno: todas las jugadas eran seguras.
viewer-forced = Riesgo inevitable
viewer-needless = Riesgo innecesario
viewer-proven-mine = Mina demostrada

export-tip = La extensión decide el formato: .ron lo conserva todo y .evf se abre en otros programas.
