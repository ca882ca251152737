"""Data files and Tiled maps in, model values out."""
