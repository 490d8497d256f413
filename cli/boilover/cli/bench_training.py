"""`boilover bench export` and `boilover bench tune`."""

import os
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, Literal

from cyclopts import Parameter
from cyclopts.validators import Number

from boilover.bench.reports.findings import Findings
from boilover.bench.runs.summary import load_run
from boilover.bench.scenarios.files import read_scenarios
from boilover.bench.tuning.recipe import Recipe
from boilover.cli.bench_flags import TABLES_ONLY, Endpoints, Outputs
from boilover.core.errors import BoiloverError

_USUAL_RECIPE = Recipe()


def export(
    kind: Literal["trajectories", "pairs"],
    run: Path,
    /,
    *more: Path,
    out: Path,
    least_score: Annotated[float, Parameter(validator=Number(gte=-100, lte=100))] = 50,
    least_gap: Annotated[float, Parameter(validator=Number(gt=0, lte=200))] = 10,
    config: Path | None = None,
) -> None:
    """Write training data from finished runs, as JSON lines.

    Args:
        kind: Successful episodes for fine-tuning, or pairs of a better and a worse reply for preference training.
        run: A run's folder.
        more: More of them. Pairs need two runs of the same scenarios, or one with several trials.
        out: A new file.
        least_score: For trajectories: the score that makes a scenario a success. A task needs reward 1.
        least_gap: For pairs: the points by which the better episode must beat the worse.
        config: A TOML file with a key for any flag; ./boilover.toml if it exists.
    """
    from boilover.bench.tuning.exports import preference_pairs, trajectories, write_examples

    runs = [load_run(path) for path in (run, *more)]
    count = write_examples(
        preference_pairs(runs, least_gap) if kind == "pairs" else trajectories(runs, least_score), out
    )
    if not count:
        flag = "--least-gap" if kind == "pairs" else "--least-score"
        raise BoiloverError(f"These runs give no {kind}. Add runs or --trials, or lower {flag}.")
    print(f"Wrote {count} {kind} to {out}.")


def tune(
    *,
    out: Path,
    scenarios: Path | None = None,
    recipe: Annotated[Recipe, Parameter(name="*", group="Training")] = _USUAL_RECIPE,
    bot_prompt: Path | None = None,
    simulator: str = "",
    simulator_model: str = "",
    model: str = "english",
    outputs: Annotated[Outputs, Parameter(name="*", group="Reports")] = TABLES_ONLY,
    config: Path | None = None,
) -> None:
    """Train a LoRA adapter against the simulator with Centered Turn-Credit GRPO. It needs the `train` extra.

    Args:
        out: A new folder, for the adapter and the held-out runs before and after.
        scenarios: A scenario file or a folder of them; else the built-in scenarios.
        bot_prompt: A file with your own system prompt. It goes before each scenario's brief.
        simulator: An OpenAI base URL for a model to play the user; else the local simulator.
        simulator_model: The simulator's model.
        model: The scorer's model: english, multilingual, or a model folder.
        config: A TOML file with a key for any flag; ./boilover.toml if it exists.
    """
    if out.exists() and (not out.is_dir() or any(out.iterdir())):
        raise BoiloverError(f"{out} is not empty. Pass another --out.")
    given = Endpoints(bot="", bot_prompt=bot_prompt, simulator=simulator, simulator_model=simulator_model)
    given.of_simulator()
    chosen, prompt = read_scenarios(scenarios), given.prompt()
    recipe.split(chosen)  # Too few are refused now, not after PyTorch has loaded.
    if lacking := [name for name in ("torch", "transformers", "peft", "trl", "datasets") if not find_spec(name)]:
        raise BoiloverError(f"Tuning needs {', '.join(lacking)}. Install Boilover with its `train` extra.")
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    os.environ.setdefault("TRL_EXPERIMENTAL_SILENCE", "1")
    from boilover.bench.tuning.environment import Simulator
    from boilover.bench.tuning.tune import tune as run_tuning

    with Simulator(simulator, simulator_model, model) as users:
        result = run_tuning(recipe, chosen, users, out, prompt, lambda line: print(line, file=sys.stderr))
    outputs.emit(Findings([result.baseline, result.candidate], [result]))
    print(f"The adapter is in {out / 'adapter'}.", file=sys.stderr)
