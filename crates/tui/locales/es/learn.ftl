learn-up-next = sigue
rules-controls = Muévete con las flechas. { $probe } o un clic abren una casilla; { $flag } o el clic derecho le ponen bandera.

bar-lesson = lección
bar-safe-move = buscar jugada
bar-all-keys = todas las teclas
bar-course = aprender con el curso
