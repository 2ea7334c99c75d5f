"""Readers of timed labels: TextGrids, aligners' output and subtitles."""
