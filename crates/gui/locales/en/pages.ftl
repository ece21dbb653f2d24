key-delete = Del
page-back = Back to the game
page-keys = Keys
page-scroll = Scroll
page-scroll-ends = Go to the top or the bottom
ask-cancel = Cancel

save-file = File
save-confirm = Save
save-replace = Replace
save-exists = { $path } already exists. Replace it, or choose another name.

figure-bbbv-explained = 3BV is the fewest clicks that clear a board without flags.
figure-speed-explained = The speed. 3BV is the fewest clicks that clear a board without flags.
figure-openings = Openings
figure-openings-explained = The areas of zeros, each of which opens with one click.
figure-islands = Islands
figure-islands-explained = The groups of numbers that touch no opening.
figure-efficiency = Efficiency
figure-efficiency-explained = The 3BV cleared for each click. Chords can lift it above 100%.
figure-clicks = Clicks
figure-clicks-explained = Left: { $left }. Right: { $right }. Double: { $double }.
figure-zini-explained = An estimate of the fewest clicks that clear this board with flags and chords.
