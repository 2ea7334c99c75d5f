"""Phones: their IPA features, other alphabets, and their times in a recording."""
