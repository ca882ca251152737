"""The pictures and sounds, read from the assets and kept at the sizes in use."""
