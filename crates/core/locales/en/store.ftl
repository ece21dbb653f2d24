store-no-home = There is no home folder to save in. Set BUSCAMINAS_HOME to a folder of your own.
store-cannot-read = Cannot read { $path }: { $cause }
store-cannot-write = Cannot write { $path }: { $cause }
store-no-folder = Cannot write { $path }: its folder does not exist.
store-in-file = { $path }: { $cause }
store-no-such-map = "{ $wanted }" is not a file, a share code or the name of a map. The maps are { $known }.

disk-not-found = there is no such file.
disk-folder = it is a folder, not a file.
disk-not-a-folder = part of that path is a file, not a folder.
disk-denied = you have no permission, or it is read-only.
disk-full = the disk is full. Free some space and try again.
disk-too-large = it is larger than the limit of { $limit } MiB.
disk-exists = it already exists.
disk-bad-name = the name is too long, or not allowed.
disk-other = the system says "{ $words }".
