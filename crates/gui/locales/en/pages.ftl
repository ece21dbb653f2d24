page-scroll = Scroll
page-scroll-ends = Go to the top or the bottom

save-confirm = Save
