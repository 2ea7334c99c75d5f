"""What is known of the words: their text, their labels, their phones and their times."""
