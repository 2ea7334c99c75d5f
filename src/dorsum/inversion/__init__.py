"""From sound to movement."""
