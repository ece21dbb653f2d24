notice-progress-not-saved = Tu progreso no se está guardando. { $cause }
