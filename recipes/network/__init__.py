"""Rebuild the shipped network."""
