import-title = Importar repeticiones
import-reading = Leyendo las repeticiones de { $path }…
import-reading-several = Leyendo las repeticiones…
import-imported = { $count ->
    [0] No se importó ninguna partida.
    [one] Se importó 1 partida.
   *[other] Se importaron { $count } partidas.
}
import-duplicates = { $count ->
    [one] 1 ya estaba en el historial.
   *[other] { $count } ya estaban en el historial.
}
import-other-files = { $count ->
    [one] Se omitió 1 archivo que no contiene ninguna partida.
   *[other] Se omitieron { $count } archivos que no contienen ninguna partida.
}
import-bad-files = { $count ->
    [one] No se pudo leer 1 archivo.
   *[other] No se pudieron leer { $count } archivos.
}
import-stopped = La importación quedó a medias: repítela para traer el resto.
import-more-bad-files = Y { $count } más. El comando «buscaminas import» los nombra todos.
import-kept-apart = Las partidas importadas tienen sus propios récords, por jugador, y cuentan para los patrones de tu página de progreso.
import-stop = Detener
import-again = Importar el resto
import-see-history = Ver el historial
import-see-progress = Ver tu progreso
import-close = Cerrar
import-not-resumed = La partida { $id } es importada, así que puedes verla o revisarla, pero no continuarla.
