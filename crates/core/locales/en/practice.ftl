notice-progress-not-saved = Your progress is not being saved. { $cause }
