"""The values that every stage shares: motions, phones and the mouth. Nothing here decodes sound."""
