import-title = Import replays
import-reading = Reading the replays in { $path }…
import-reading-several = Reading the replays…
import-imported = { $count ->
    [0] No game was imported.
    [one] 1 game was imported.
   *[other] { $count } games were imported.
}
import-duplicates = { $count ->
    [one] 1 was already in the history.
   *[other] { $count } were already in the history.
}
import-other-files = { $count ->
    [one] 1 file holds no game, and was passed over.
   *[other] { $count } files hold no game, and were passed over.
}
import-bad-files = { $count ->
    [one] 1 file could not be read.
   *[other] { $count } files could not be read.
}
import-stopped = The import stopped before its end: run it again to bring in the rest.
import-more-bad-files = And { $count } more. The command “buscaminas import” names them all.
import-kept-apart = Imported games have records of their own, player by player, and count towards the patterns on your progress page.
import-stop = Stop
import-again = Import the rest
import-see-history = See the history
import-see-progress = See your progress
import-close = Close
import-not-resumed = Game { $id } was imported, so it can be watched or reviewed but not played on.
