"""A whole game's lines in one run."""

import csv
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

from dorsum.batch.jobs import perform
from dorsum.batch.lines import find_takes, speech_lines, take_lines
from dorsum.batch.planning import Destination
from dorsum.batch.running import Batch
from dorsum.cli import main
from tests.conftest import require
from tests.support import fails, run, write_audio


@pytest.fixture(autouse=True)
def lines(here, samples):
    Path("in/акт").mkdir(parents=True)
    for number in range(7):
        write_audio(f"in/акт/{number}.wav", samples[: 16000 + 100 * number])


def written(capsys, flags=""):
    capsys.readouterr()
    run(f"animate in --out-dir out --format textgrid {flags}")
    said = capsys.readouterr().out.splitlines()
    return [Path(line).stem for line in said if line.startswith("Wrote out")]


def test_a_second_run_redoes_only_what_has_changed(capsys, samples):
    assert written(capsys) == [*"0123456"]
    assert written(capsys) == []
    write_audio("in/акт/1.wav", samples[:20000])
    Path("in/акт/2.TXT").write_text("Hello")
    Path("out/акт/3.TextGrid").unlink()
    assert written(capsys) == [*"123"]
    assert '"Hello"' in Path("out/акт/2.TextGrid").read_text("utf-8")
    written(capsys, "--format csv --threads 1")
    assert len(written(capsys, "--format csv --intensity 1.2 --threads 1")) == 7


def test_python_runs_and_resumes_a_batch_as_the_command_does():
    def planned():
        lines = speech_lines([Path("in"), Path("lost.wav")])
        return Batch(lines, Destination(out_dir=Path("python"), format=["csv"]))

    results = planned().run(threads=1)
    assert [bool(outcome.error) for _, outcome in results] == [False] * 7 + [True]
    run("animate in/акт/3.wav -o command.csv")
    assert Path("python/акт/3.csv").read_bytes() == Path("command.csv").read_bytes()
    again = planned()
    assert (len(again.skipped), [job.name for job in again.waiting]) == (7, ["lost.wav"])


def test_an_output_that_was_edited_by_hand_is_not_replaced(capsys):
    written(capsys, "--threads 1")
    Path("out/акт/4.TextGrid").write_text("my own work")
    fails(capsys, "animate in --out-dir out --format textgrid", "4.TextGrid: already exists")
    assert Path("out/акт/4.TextGrid").read_text() == "my own work"
    assert written(capsys, "--overwrite") == ["4"]


def test_a_spreadsheet_gives_each_line_its_words_and_the_doubtful_come_first(capsys):
    rows = [
        "Act one",
        "File;Text;Language",
        "in\\акт\\0.wav;Hello;en",
        ";;",
        "in/акт/1.wav;Allô;FR",
        "in/акт/2.wav;Judge each gift;",
        "in/lost.wav;;",
    ]
    Path("lines.csv").write_text("\r\n".join(rows), "utf-16")
    assert (
        main("animate --dialogue lines.csv --out-dir out --format textgrid --report r.csv".split())
        == 1
    )
    output, errors = capsys.readouterr()
    assert "lost.wav: cannot be read" in errors
    assert "Least certain" in output
    assert '"Allô"' in Path("out/in/акт/1.TextGrid").read_text("utf-8")
    with Path("r.csv").open(encoding="utf-8-sig") as file:
        assert [Path(row["file"]).stem for row in csv.DictReader(file)][:2] == ["lost", "2"]


def test_a_spreadsheet_cannot_send_an_output_out_of_its_folder(here):
    Path("in/lines.csv").write_text("file\n../hello.wav")
    run("animate --dialogue in/lines.csv --out-dir out/deep --format csv")
    assert [path.relative_to(here).as_posix() for path in here.rglob("hello.csv")] == [
        "out/deep/hello.csv"
    ]


def test_a_job_for_another_machine_works_from_any_folder(monkeypatch, here):
    run("animate in/акт/0.wav -o take.csv -o take.TextGrid")
    lines = take_lines(find_takes([Path("take.csv")]), audio=Path("in/акт/0.wav"))
    (job,) = Batch(lines, Destination(output=["far.json"])).waiting
    whole = job.absolute()
    monkeypatch.chdir("in")
    assert "cannot be read" in perform(job).error
    assert perform(whole).error is None
    assert (here / "far.json").exists()


def test_a_dask_cluster_writes_what_this_machine_does(capsys):
    require(find_spec("distributed"), "the dask extra")
    script = (
        "from distributed import LocalCluster\n"
        "with LocalCluster(n_workers=1, processes=False, protocol='tcp', host='127.0.0.1',"
        " dashboard_address=None) as cluster:\n"
        "    print(cluster.scheduler_address, flush=True); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", script], cwd="in", **pipes) as cluster:
        try:
            run(f"animate in --out-dir far --format csv --scheduler {cluster.stdout.readline()}")
        finally:
            cluster.communicate("\n")
    run("animate in --out-dir near --format csv")
    for number in range(7):
        assert (
            Path(f"far/акт/{number}.csv").read_bytes()
            == Path(f"near/акт/{number}.csv").read_bytes()
        )
