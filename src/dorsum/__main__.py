"""`python -m dorsum`."""

from dorsum.cli import start

start()
