import pytest

import dorsum
from dorsum import DorsumError
from dorsum.cli.console import as_flags
from tests.support import fails


@pytest.mark.parametrize(
    ("library", "command"),
    [
        ("Give the right one with `pixel_size`", "Give the right one with --pixel-size"),
        ("Replace it with `overwrite=True`", "Replace it with --overwrite"),
        ("Try `threads=1`. Or wait", "Try --threads 1. Or wait"),
        ('`sensors`, as `sensors="1=jaw,unit=mm"`.', "--sensors, as --sensors 1=jaw,unit=mm."),
        ("`take`.wav: cannot be read", "`take`.wav: cannot be read"),
    ],
)
def test_arguments_become_flags_and_file_names_do_not(library, command):
    assert as_flags(library) == command


def test_each_caller_is_told_the_way_out_in_its_own_terms(here, hello, capsys):
    dorsum.export(hello, "a.csv")
    with pytest.raises(DorsumError, match=r"Replace it with `overwrite=True`$"):
        dorsum.export(hello, "a.csv")
    fails(capsys, "animate hello.wav -o a.csv", "Replace it with --overwrite")
