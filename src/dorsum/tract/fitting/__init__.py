"""Build, adapt and fit models of the vocal tract from traced contours."""
