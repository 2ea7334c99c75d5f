"""Safe reading and writing: text, tables, arrays, glTF, and audio with its containers."""
