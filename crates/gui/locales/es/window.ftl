close = Cerrar
dismiss = Descartar
board-name = Tablero, { $size }
cell-name = Fila { $row }, columna { $col }: { $tile }

about-buscaminas-gui = El Buscaminas en una ventana, con editor de mapas
arg-buscaminas-gui-file = Un mapa, un archivo de tablero o una repetición para abrir
launch-no-display = No hay ninguna pantalla en la que abrir una ventana: ni DISPLAY ni WAYLAND_DISPLAY tienen valor.
launch-no-library = La ventana necesita la biblioteca del sistema { $library }, que falta. Instálala con tu gestor de paquetes.
launch-no-x11 = La ventana necesita las bibliotecas del sistema libX11, libX11-xcb, libXcursor y libXi, y falta una de ellas. Instálala con tu gestor de paquetes.
launch-failed = No se pudo abrir la ventana. Comprueba que la pantalla funciona y tiene OpenGL. El sistema dijo: { $cause }
launch-other-programs = Puedes jugar en esta terminal con buscaminas-tui (a pantalla completa) o buscaminas (línea a línea).

do-zoom-whole = Ver todo el tablero
do-pan = Desplazar

header-face = Empezar otra partida
header-flags = Banderas: { $flags }. Minas: { $mines }
header-clock = Reloj: { $time }
header-interactions = Interacciones hasta ahora: { $count }
header-count-name = { $count ->
    [one] interacción
   *[other] interacciones
}
pause-end = Continuar la partida
bot-stop = Detener

dock-ready = Haz clic en cualquier casilla para empezar. Con el botón derecho pones una bandera.
dock-paused = Tu partida está en pausa. Haz clic en el tablero para seguir.
dock-odds = Cada cifra es la probabilidad de mina, en %. Círculo verde: casilla segura. Triángulo: mina.
dock-odds-shades = Cuanto más roja es una casilla, más probable es la mina. Acerca el tablero para leer las cifras.
copied-code = El código para compartir está en el portapapeles.
copied-position = La posición está en el portapapeles.
sound-no-device = No hay ningún dispositivo de sonido, así que el juego no sonará. Conecta uno y vuelve a activar el sonido.

ending-won = ¡Ganaste!
ending-lost = ¡BOOM!
ending-gave-up = Fin

custom-density-name = Densidad de minas

open-tip = Puedes pegar un código, una ruta o una posición de otro buscaminas en cualquier momento. Una carpeta de repeticiones pasa a tu historial.
open-drop = También puedes soltar un archivo en la ventana.
open-confirm = Abrir
open-browse = Examinar…
open-folder = Importar carpeta…
open-nothing-picked = No se eligió ningún archivo. Si no apareció un diálogo, escribe la ruta arriba.

help-rules = Reglas
help-course = Hacer el curso
help-keys = Teclado
help-probe = Sondear
help-zoom = Zoom, desplazar
help-chord-explained = Despejar abre las vecinas de un número que ya tiene todas sus banderas. También puedes pulsar los dos botones.
help-more = Tab recorre los controles y Esc vuelve al tablero. Pega un código para jugarlo.
mouse-number = Clic en un número
mouse-drag = Arrastrar la rueda
