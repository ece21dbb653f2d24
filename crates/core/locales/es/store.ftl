store-no-home = No hay una carpeta personal donde guardar. Indica una carpeta tuya en BUSCAMINAS_HOME.
store-cannot-read = No se puede leer { $path }: { $cause }
store-cannot-write = No se puede escribir { $path }: { $cause }
store-no-folder = No se puede escribir { $path }: su carpeta no existe.
store-in-file = { $path }: { $cause }
store-no-such-map = «{ $wanted }» no es un archivo, un código ni el nombre de un mapa. Los nombres más parecidos son { $known }.
store-unknown-setting = { $path }: Línea { $line }: '{ $name }' no es un ajuste, así que no tiene efecto. Revisa cómo está escrito.
store-games-set-aside = El archivo de partidas estaba dañado y no se pudo leer ninguna, así que lo sustituye uno nuevo. El anterior se conserva como { $path }.
store-games-rescued = El archivo de partidas estaba dañado, así que puede faltar alguna. Lo sustituye uno nuevo, con { $kept ->
    [one] la única partida que aún se podía
   *[other] las { $kept } partidas que aún se podían
} leer. El anterior se conserva como { $path }.
store-game-skipped = La partida { $id } está dañada en { $path }, así que se omite.
store-record-skipped = Los récords de un tipo de partida están dañados en { $path }, así que se omiten.

disk-not-found = ese archivo no existe.
disk-folder = es una carpeta, no un archivo.
disk-not-a-folder = una parte de esa ruta es un archivo, no una carpeta.
disk-denied = no tienes permiso, o es de solo lectura.
disk-full = el disco está lleno. Libera espacio y vuelve a intentarlo.
disk-locked = otro programa lo tiene bloqueado.
disk-too-large = supera el límite de { $limit } MiB.
disk-exists = ya existe.
disk-bad-name = el nombre es demasiado largo o no está permitido.
disk-other = el sistema dice «{ $words }».
