do-library = Mapas…
library-yours = Tus mapas
library-bundled = Lecciones y dibujos
library-show-mines = Ver las minas
library-anonymous = Sin autor
library-edit = Editar
library-delete = Eliminar
library-delete-title = ¿Eliminar este mapa?
library-delete-question = Se eliminará el archivo de «{ $name }». No se puede deshacer.
library-broken = { $count ->
    [one] 1 archivo no se puede abrir
   *[other] { $count } archivos no se pueden abrir
}
