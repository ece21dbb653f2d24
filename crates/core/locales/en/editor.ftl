symmetry-none = No mirror
symmetry-left-right = Left and right
symmetry-top-bottom = Top and bottom
symmetry-both = Four ways
