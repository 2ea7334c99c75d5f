"""Find when each word and phone is spoken in a recording."""
