"""The exceptions that Dorsum raises for a user's mistake."""


class DorsumError(Exception):
    """Something that the user can put right. The message is one line that names the cause."""
