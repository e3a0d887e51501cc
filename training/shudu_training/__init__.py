"""Trains the network that reads one cell of a picture, on cells that it draws itself."""
