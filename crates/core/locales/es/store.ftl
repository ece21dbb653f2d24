store-no-home = No hay una carpeta personal donde guardar. Indica una carpeta tuya en BUSCAMINAS_HOME.
store-cannot-read = No se puede leer { $path }: { $cause }
store-cannot-write = No se puede escribir { $path }: { $cause }
store-no-folder = No se puede escribir { $path }: su carpeta no existe.
store-in-file = { $path }: { $cause }
store-no-such-map = «{ $wanted }» no es un archivo, un código ni el nombre de un mapa. Los mapas son { $known }.

disk-not-found = ese archivo no existe.
disk-folder = es una carpeta, no un archivo.
disk-not-a-folder = una parte de esa ruta es un archivo, no una carpeta.
disk-denied = no tienes permiso, o es de solo lectura.
disk-full = el disco está lleno. Libera espacio y vuelve a intentarlo.
disk-too-large = supera el límite de { $limit } MiB.
disk-exists = ya existe.
disk-bad-name = el nombre es demasiado largo o no está permitido.
disk-other = el sistema dice «{ $words }».
