"""The exceptions that Dorsum raises for a user's mistake."""


class DorsumError(Exception):
    """Something that the user can put right. The message is one line that names the cause.

    It names an argument between backticks, as `speed` or `overwrite=True`. The command shows that
    as its flag.
    """


def refuse_unused(needed: str, **arguments: object) -> None:
    """Refuse any of some arguments that was given, because what it `needed` was not."""
    for name, value in arguments.items():
        if value is not None:
            raise DorsumError(f"`{name}` does nothing without {needed}")


def missing_extra(job: str, extra: str) -> DorsumError:
    """Return the error for a `job` that needs one of the package's optional parts."""
    return DorsumError(
        f'{job} needs the {extra} extra. In a clone of Dorsum, run: pip install ".[{extra}]"'
    )
