store-no-home = There is no home folder to save in. Set BUSCAMINAS_HOME to a folder of your own.
store-cannot-read = Cannot read { $path }: { $cause }
store-cannot-write = Cannot write { $path }: { $cause }
store-no-folder = Cannot write { $path }: its folder does not exist.
store-in-file = { $path }: { $cause }
store-no-such-map = "{ $wanted }" is not a file, a share code or the name of a map. The nearest names are { $known }.
store-unknown-setting = { $path }: Line { $line }: '{ $name }' is not a setting, so it has no effect. Check its spelling.
store-games-set-aside = The file of saved games was damaged, and none of its games could be read, so a new file takes over. The old one is kept as { $path }.
store-games-rescued = The file of saved games was damaged, so some may be lost. A new file takes over, with { $kept ->
    [one] the one game
   *[other] the { $kept } games
} that could still be read. The old one is kept as { $path }.
store-game-skipped = Game { $id } is damaged in { $path }, so it is skipped.
store-record-skipped = The records of one kind of game are damaged in { $path }, so they are skipped.

disk-not-found = there is no such file.
disk-folder = it is a folder, not a file.
disk-not-a-folder = part of that path is a file, not a folder.
disk-denied = you have no permission, or it is read-only.
disk-full = the disk is full. Free some space and try again.
disk-locked = another program has it locked.
disk-too-large = it is larger than the limit of { $limit } MiB.
disk-exists = it already exists.
disk-bad-name = the name is too long, or not allowed.
disk-other = the system says "{ $words }".
