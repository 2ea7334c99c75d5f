"""From written words to phones, and to their natural durations."""
