do-library = Maps…
library-yours = Your maps
library-bundled = Lessons and pictures
library-show-mines = Show the mines
library-anonymous = No author named
library-edit = Edit
library-delete = Delete
library-delete-title = Delete this map?
library-delete-question = The file of “{ $name }” will be deleted. This cannot be undone.
library-broken = { $count ->
    [one] 1 file cannot be opened
   *[other] { $count } files cannot be opened
}
