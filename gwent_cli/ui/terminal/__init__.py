"""What every full-screen page stands on: the screen, keys, a canvas, colours and glyphs."""
