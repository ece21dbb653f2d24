editor-help = Haz clic o arrastra para poner minas, o empieza en una para quitarlas. El botón derecho siempre quita. La rueda acerca y el botón central desplaza.
editor-mines-advice = Haz clic o arrastra para poner minas; el botón derecho borra.
editor-start-advice = Haz clic en la casilla donde empezará el jugador.
editor-given-advice = Haz clic o arrastra sobre las casillas que estarán abiertas desde el principio.
editor-gave-advice = Las casillas con marco ámbar son las recién dadas.
editor-moved-advice = Las minas pasaron de los aros a los marcos ámbar.
editor-done = Listo
editor-library-tip = Aparecerá entre tus mapas, aquí y en los programas de terminal.

editor-in-library = En mis mapas
editor-in-file = En un archivo
editor-file-tip = La extensión decide el formato. Solo .ron lo conserva siempre todo; también valen .txt, .mbf y .mine.
