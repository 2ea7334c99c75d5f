"""Measured movement: articulograph files and corpora, cleaned and registered to our mouth."""
