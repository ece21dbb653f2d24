bundled-classroom = Classroom
bundled-classroom-blurb = The worked example of the manual. It has no start cell, so take care.
