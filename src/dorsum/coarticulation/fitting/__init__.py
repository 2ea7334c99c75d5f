"""Fit the methods of coarticulation to measured speech, and compare them."""
