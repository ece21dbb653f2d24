viewer-speed = Speed: { $speed }
viewer-figures = Statistics

viewer-start = The game is about to begin. The timeline marks forced guesses with a diamond, and mistakes with a triangle.
viewer-risks = Guesses and mistakes
viewer-no-risks = None: every move was proven safe.
viewer-forced = Forced guess
viewer-poor = Poor guess
viewer-probably-forced = Probably forced
viewer-needless = Needless guess
viewer-proven-mine = Proven mine

export-tip = The extension picks the format: .ron keeps everything, and .evf opens in other programs.
