"""Every example in the manual runs, and every link leads somewhere."""

import re
import shlex
import shutil

import pytest

from dorsum.cli import main
from tests.support import ROOT

PAGES = {page.name: page for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]}


@pytest.mark.parametrize(
    "name", [name for name, page in PAGES.items() if b"```" in page.read_bytes()]
)
def test_the_examples_run(name, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    text = PAGES[name].read_text(encoding="utf-8")
    for language, block in re.findall(r"```(sh|python)\n(.*?)```", text, re.DOTALL):
        if language == "python":
            exec(block, {})
        else:
            for arguments in re.findall(r"dorsum (.*)", block):
                assert main(shlex.split(arguments, comments=True)) == 0
    assert len(list(tmp_path.iterdir())) > 1


@pytest.mark.parametrize("name", PAGES)
def test_the_links_lead_somewhere(name):
    for target in re.findall(r"\]\(([^)#]+)", PAGES[name].read_text(encoding="utf-8")):
        assert (PAGES[name].parent / target).exists()
