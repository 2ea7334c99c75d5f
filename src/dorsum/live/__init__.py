"""Animate speech as it arrives: streams, microphones and Live Link."""
