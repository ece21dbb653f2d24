about-buscaminas-tui = El Buscaminas en la terminal, a pantalla completa, con teclado o ratón
arg-buscaminas-tui-file = Un mapa, un archivo de tablero o una repetición para abrir
arg-buscaminas-tui-ascii = Dibuja solo con caracteres ASCII
arg-buscaminas-tui-color = Usa los colores que tenga la terminal (lo habitual), siempre alguno, ninguno o esta cantidad
no-terminal = buscaminas-tui necesita una terminal de pantalla completa como entrada y como salida. Para jugar línea a línea, o desde un script, ejecuta buscaminas.
terminal-failed = La terminal dejó de funcionar; tu partida está en el historial. El sistema dijo: { $cause }

paused = En pausa
figure-flags = Banderas / minas
interactions-made = { $count ->
    [one] 1 interacción
   *[other] { $count } interacciones
}
viewport-place = filas { $rows }, columnas { $cols }

odds-signs = La probabilidad de mina, en porcentaje: ✓ es segura y ! es una mina.
odds-signs-estimated = Demasiado complejo para un cálculo exacto: las cifras son estimaciones, pero ✓ sí es segura.

bar-probe = sondear
bar-mark = marcar
bar-peek = vistazo
bar-new = nueva
bar-retry = repetir
bar-resume = continuar
bar-stop = parar
bar-tell-more = otra pista
bar-dismiss = quitar
bar-help = ayuda
bar-more = más ({ $page }/{ $pages })
bar-move = mover
bar-scroll = desplazar
bar-section = sección
bar-choose = elegir
bar-change = cambiar
bar-back = volver
bar-cancel = cancelar
bar-play = jugar
bar-next-field = otro campo
bar-open = abrir
bar-complete = completar la ruta
bar-save = guardar en un archivo
bar-export = exportar
bar-clear = borrar todo
bar-copy-code = código
bar-mines = minas
bar-run = seguir
bar-pause = pausa
bar-step = paso
bar-speed = velocidad
bar-next-risk = apuesta
bar-try-again = jugar desde aquí

topic-cursor = Moverse
topic-moves = Esta partida
topic-aids = Ayudas
topic-boards = Jugar
topic-games = Repasar
topic-program = Programa
topic-replays = En una repetición
do-zoom-fit = Ajustar a la pantalla
do-scroll = Desplazar el tablero
do-wheel = Desplazar; con Ctrl, de lado
do-bot-pace = Ritmo del bot…
do-suspend = Suspender
mouse-both = Ambos botones

bot-question = El bot juega hasta que pulses una tecla, y la partida deja de contar para los récords. ¿A qué ritmo?
settings-shared = La ventana y la consola también usan estos ajustes.
settings-shared-but-win = La ventana y la consola comparten estos ajustes, pero en la consola también se gana marcando hasta que elijas aquí.
open-advice = También se abren tableros, repeticiones y posiciones de otros buscaminas, y una carpeta de repeticiones va a tu historial. Además, puedes pegar una ruta, un código, un enlace o una posición en cualquier momento.
sent-position = La posición se envió al portapapeles.
sent-code = El código para compartir se envió al portapapeles.
sent-select = Si tu terminal no lo permite, selecciona el texto o guárdalo en un archivo.
sent-too-long = El texto no cabe aquí. Si tu terminal no tiene portapapeles, guárdalo en un archivo.

head-map = Mapa
head-logic = Con lógica
export-question = ¿En qué tipo de archivo?
export-ron = Buscaminas (.ron), que lo conserva todo
export-evf = EVF (.evf), para otros buscaminas
record-trend = Las últimas { $count } victorias, entre { $least } y { $most }

watch-place = Jugada { $step } de { $steps }
