"""`dorsum evaluate`: score a model against measured takes."""

from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from dorsum.cli import options as shared
from dorsum.cli.console import note, say, say_table, say_written
from dorsum.core.errors import DorsumError
from dorsum.files.outputs import Inputs, check_outputs, write_together

if TYPE_CHECKING:
    from dorsum.training.evaluation import Evaluation


def register(add_parser: shared.AddParser) -> None:
    parser = shared.add_command(add_parser, "evaluate", "score a model against measured takes")
    add = parser.add_argument
    add("corpus", type=Path, metavar="CORPUS", help="sensor files and recordings that share names")
    add("--model", type=Path, metavar="DIR", help="default: the shipped one")
    about = ".json or .html; repeatable"
    add("-o", "--output", type=Path, action="append", default=[], metavar="OUT", help=about)
    add("--speaker", metavar="NAME", help="score this speaker alone")
    add("--split", metavar="NAME", help="or all (default: test, or what the model never saw)")
    shared.add_sensors(parser)
    shared.add_overwrite(parser)
    parser.set_defaults(run=run)


def run(options: Namespace) -> None:
    from dorsum.inversion.model import model_files
    from dorsum.training.evaluation import HISTORY_FILE, evaluate, report

    for path in options.output:
        if path.suffix.lower() not in (".json", ".html"):
            raise DorsumError(f"{path}: an evaluation is written as .json or .html")
    inputs = [*model_files(options.model), Path(options.model or "", HISTORY_FILE)]
    check_outputs(options.output, inputs=Inputs(inputs), overwrite=options.overwrite)
    given = {name: getattr(options, name) for name in ("model", "sensors", "speaker", "split")}
    evaluation = evaluate(options.corpus, **given, note=note)
    say_evaluation(evaluation)
    name = options.model.resolve().name if options.model else "The shipped model"
    title = f"{name} on {options.corpus.resolve().name}"
    texts = {".json": evaluation.to_json(), ".html": report.page(evaluation, title)}
    write_together(
        {path: texts[path.suffix.lower()].encode(errors="replace") for path in options.output}
    )
    if options.output:
        say_written(options.output)


def say_evaluation(evaluation: "Evaluation") -> None:
    moved = ", with the model moved to each speaker's mean pose" if evaluation.moved else ""
    say(f"Scored on {len(evaluation.takes)} takes{moved}")
    for table in evaluation.tables():
        say_table(table)
        say("")
