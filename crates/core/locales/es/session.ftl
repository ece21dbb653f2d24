refusal-paused = La partida está en pausa. Continúala primero.
refusal-nothing-to-undo = No hay ninguna jugada que deshacer.
refusal-peek-too-early = Puedes echar un vistazo después del primer sondeo.
refusal-peek-spent = Ya usaste el vistazo de esta partida.

title-unnamed-map = Mapa sin nombre
title-daily = Tablero del día { $date }

aid-peek = Con ayuda: echaste un vistazo.
aid-hint = Con ayuda: pediste una pista.
aid-odds = Con ayuda: viste las probabilidades.
aid-undo = Con ayuda: deshiciste una jugada.
aid-repeat = Con ayuda: ya habías visto este tablero.
aid-seed = Con ayuda: elegiste la semilla.
aid-bot = Con ayuda: jugó el bot.

tip-start = Empieza en { $cell }, la casilla de inicio: es segura.
tip-certain-move = Hay una jugada segura. Sigue buscando.
tip-must-guess = Ninguna casilla es segura con certeza. Tendrás que adivinar.
tip-tangled = No se encontró ninguna casilla segura, pero la posición es demasiado compleja para descartar que la haya.

task-dealing = Buscando un tablero que no obligue a adivinar…
task-thinking = Pensando…
choice-try-again = Buscar otra vez
choice-ordinary = Jugar un tablero normal
choice-cancel = Cancelar

notice-game-not-saved = Tus partidas no se están guardando. { $cause }
notice-saving-again = Tus partidas vuelven a guardarse, y también se guardaron las pendientes.
notice-closed-unsaved = { $games ->
    [one] No se pudo guardar una partida
   *[other] No se pudieron guardar { $games } partidas
} en el historial.
notice-closed-exported = { $games ->
    [one] No se pudo guardar una partida en el historial, así que queda como repetición
   *[other] No se pudieron guardar { $games } partidas en el historial, así que quedan como repeticiones
} en { $folder }.
notice-settings-slip = { $cause } Los demás ajustes siguen en vigor, pero no se guardará ningún cambio hasta que corrijas o borres el archivo.
notice-settings-not-saved = Tus ajustes no se están guardando. { $cause }
notice-forked = Esta partida también siguió en otro programa. Las dos versiones están ahora en el historial.
notice-caught-up = Esta partida siguió en otro programa y ya está al día aquí.
notice-daily-repeated = Ya jugaste este tablero del día, así que esta partida no cuenta para los récords.
notice-map-is-fixed = Las minas de un mapa no se mueven, así que --no-guess y --logic no lo cambian.
notice-options-wait = Una partida retomada conserva sus opciones. Las que indicaste valen a partir de la siguiente.
start-nothing-to-resume = No hay ninguna partida sin terminar. Quita --resume para empezar una.

theme-system = Sistema
theme-light = Claro
theme-dark = Oscuro
theme-classic = Clásico
pace-slow = Lento
pace-normal = Normal
pace-fast = Rápido
