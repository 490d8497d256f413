"""`boilover model`: fetch, adapt, evaluate and rebuild models."""

import re
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal, TypeVar

import msgspec
from cyclopts import App, Parameter, validators
from rich.console import Console
from rich.progress import track

from boilover.cli.model_tables import print_report, print_setbacks, print_verdicts
from boilover.core.errors import BoiloverError
from boilover.core.redaction import Redactor

if TYPE_CHECKING:
    from boilover.scorer.model.folder import Folder
    from boilover.scorer.training.examples import Dialogue

NOT_KEPT = 1

Item = TypeVar("Item")
Switch = Annotated[bool, Parameter(negative=())]

app = App(name="model", help="Fetch, adapt and evaluate models.")


def _progress(items: Sequence[Item], step: str, /) -> Iterable[Item]:
    console = Console(stderr=True)
    if console.is_terminal:
        return track(items, step, console=console, transient=True)
    if items:
        print(f"{step}...", file=sys.stderr)
    return items


def _print_json(value: object) -> None:
    print(msgspec.json.encode(value).decode())


def _warn_of_other_languages(folder: "Folder", dialogues: Sequence["Dialogue"]) -> None:
    from boilover.scorer.training.labelled import count_unread

    if unread := count_unread(dialogues, folder.manifest.languages):
        advice = "Scoring leaves such turns unread. Take them out, or use --model multilingual."
        print(f"Labelled turns in a language that this model can't read: {unread:,}. {advice}", file=sys.stderr)


@app.command
def pull(*, model: str = "english", config: Path | None = None) -> None:
    """Download the base and build the encoder now, so that later starts need no network.

    Args:
        model: english, multilingual, or a model folder.
        config: A TOML file with a key for any flag; ./boilover.toml if it exists.
    """
    from boilover.scorer.model import load_model
    from boilover.scorer.model.cache import cache_root

    print(f"{load_model(model).version} is ready in {cache_root()}.")


@app.command
def train(
    file: Path,
    /,
    *,
    out: Path,
    model: str = "english",
    held_out: Annotated[float, Parameter(validator=validators.Number(gte=0.1, lte=0.5))] = 0.3,
    json: Switch = False,
    config: Path | None = None,
) -> int:
    """Adapt a model to your labelled conversations. Exits with 1, and writes nothing, unless it wins on those held out.

    Args:
        file: Chat JSONL whose messages carry labels, as in docs/adapting.md.
        out: A new folder for the adapted model. Its name becomes the model's.
        model: The model to start from: english, multilingual, or a model folder.
        held_out: The share of conversations that is kept back to judge the result.
        json: Print the result as JSON.
        config: A TOML file with a key for any flag; ./boilover.toml if it exists.
    """
    from boilover.scorer.evaluation.behaviour import setbacks
    from boilover.scorer.model import Model
    from boilover.scorer.model.folder import check_destination, read_folder
    from boilover.scorer.scoring import Scorer
    from boilover.scorer.training.adapt import adapt
    from boilover.scorer.training.labelled import read_labelled

    check_destination(out)
    name = re.sub(r"[^A-Za-z0-9_.]+", "-", out.resolve().name)[:40].strip("-") or "adapted"
    dialogues, parent = read_labelled(file, Redactor.from_config(config)), read_folder(model)
    _warn_of_other_languages(parent, dialogues)
    adapted, verdicts = adapt(parent, dialogues, name, held_out, _progress)
    worse = []
    if adapted:
        adapted.write(out)
        worse = setbacks(Scorer(Model(parent)), Scorer(Model(adapted)))
    if json:
        _print_json({"kept": adapted is not None, "signals": verdicts, "setbacks": worse})
    else:
        print_verdicts(verdicts)
        print_setbacks(worse)
        print(f"Wrote {out}. Use it with --model {out}." if adapted else "No signal improved, so nothing was written.")
    return 0 if adapted else NOT_KEPT


@app.command
def evaluate(
    file: Path | None = None, /, *, model: str = "english", json: Switch = False, config: Path | None = None
) -> None:
    """Print a model's quality with intervals, its calibration, its behaviour on written cases, and its fairness.

    Args:
        file: Chat JSONL whose messages carry labels. Without it, only behaviour and fairness are measured.
        model: english, multilingual, or a model folder.
        json: Print the result as JSON.
        config: A TOML file with a key for any flag; ./boilover.toml if it exists.
    """
    from boilover.scorer.evaluation import report
    from boilover.scorer.model.folder import read_folder
    from boilover.scorer.training.labelled import read_labelled

    dialogues = read_labelled(file, Redactor.from_config(config)) if file else []
    folder = read_folder(model)
    _warn_of_other_languages(folder, dialogues)
    (_print_json if json else print_report)(report.evaluate(folder, dialogues, _progress))


@app.command
def build(
    name: Literal["english", "multilingual"],
    /,
    *,
    out: Path,
    sets: Path = Path("../shared/data"),
    corpus: Path = Path("scorer/corpus"),
    share: Annotated[float, Parameter(validator=validators.Number(gt=0, lte=1))] = 1.0,
    config: Path | None = None,
) -> None:
    """Train a shipped model from its base. The English one needs the `train` extra and about 90 minutes of two cores.

    Args:
        name: Which model to train.
        out: A new folder for it.
        sets: The folder of public data sets.
        corpus: The folder of the support corpus.
        share: Use only this share of the data, for a quick trial.
        config: A TOML file with a key for any flag; ./boilover.toml if it exists.
    """
    from importlib.util import find_spec

    from boilover.scorer.model.folder import check_destination
    from boilover.scorer.training.shipped import build_model, training_dialogues

    if name == "english" and not find_spec("torch"):
        raise BoiloverError("Training an encoder needs PyTorch. Install it with: pip install 'boilover[train]'")
    check_destination(out)
    if not find_spec("torch"):
        print("PyTorch is missing, so this model will lack the specialists and read less well.", file=sys.stderr)
    build_model(name, training_dialogues(name, sets, corpus, share), _progress).write(out)
    print(f"Wrote {out}.")
