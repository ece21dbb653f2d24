key-delete = Del
page-scroll = Scroll
page-scroll-ends = Go to the top or the bottom

save-file = File
save-confirm = Save
save-replace = Replace
save-exists = { $path } already exists. Replace it, or choose another name.
