"""Deciding what a run will play, and whether a folder holds the start of that same run."""

import hashlib
import uuid
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from importlib.metadata import version
from itertools import zip_longest

import msgspec

from boilover.bench.chat.endpoint import Endpoint
from boilover.bench.runs.folder import Bot, Manifest, digest_of
from boilover.bench.suite import Item, Suite, SuiteOptions
from boilover.bench.suite_table import suite_named
from boilover.core.errors import BoiloverError


@dataclass(frozen=True)
class Plan:
    manifest: Manifest
    suite: Suite
    items: Sequence[Item]
    endpoints: Sequence[Endpoint]


def plan_run(
    suite_name: str,
    options: SuiteOptions,
    *,
    name: str = "",
    bot_version: str = "",
    limit: int | None = None,
    trials: int = 1,
    seed: int = 0,
) -> Plan:
    bot = options.bot
    if bot is None:
        raise BoiloverError("A run needs a bot. Pass --bot.")
    suite = suite_named(suite_name)(options)
    if unknown := sorted(set(options.settings) - set(suite.settings)):
        known = ", ".join(suite.settings) or "none"
        raise BoiloverError(f"The {suite_name} suite has no setting {unknown[0]!r}. Its settings: {known}.")
    items = spread(suite.items())[:limit]
    if not items:
        raise BoiloverError(f"The {suite_name} suite has nothing to play. Check its files.")
    if repeated := [item for item, count in Counter(item.id for item in items).items() if count > 1]:
        raise BoiloverError(f"Two items have the id {repeated[0]!r}. Give each its own.")
    others = [endpoint for endpoint in (options.simulator, *options.judges) if endpoint]
    prompt_digest = hashlib.sha256(options.bot_prompt.encode()).hexdigest()[:16] if options.bot_prompt else ""
    manifest = Manifest(
        id=uuid.uuid4().hex,
        started=datetime.now(UTC),
        boilover=version("boilover"),
        suite=suite_name,
        items=len(items),
        digest=digest_of(items),
        trials=trials,
        seed=seed,
        bot=Bot(name or bot.identity, bot.public_url, bot.model, bot_version, bot.protocol, prompt_digest),
        terms={**{other.role: other.identity for other in others}, **options.settings, **suite.terms()},
    )
    # Through JSON, so that a suite sees an item as it will when the run is scored again.
    return Plan(manifest, suite, msgspec.json.decode(msgspec.json.encode(items), type=list[Item]), [bot, *others])


def spread(items: Sequence[Item]) -> list[Item]:
    """One of each group in turn, so that the first N cover every group, whatever the seed."""
    groups = defaultdict(list)
    for item in items:
        groups[item.group].append(item)
    return [item for row in zip_longest(*groups.values()) for item in row if item]


def episode_seed(seed: int, item: str, trial: int) -> int:
    return int.from_bytes(hashlib.sha256(f"{seed}/{trial}/{item}".encode()).digest()[:4]) >> 1


def unlike_terms(first: Manifest, second: Manifest) -> list[str]:
    """Why two runs can't be compared; empty if they can."""
    if first.suite != second.suite:
        return [f"the suites differ ({first.suite} and {second.suite})"]
    reasons = [
        f"the {term} differs ({first.terms.get(term, 'none')} and {second.terms.get(term, 'none')})"
        for term in sorted(first.terms.keys() | second.terms.keys())
        if first.terms.get(term) != second.terms.get(term)
    ]
    if first.digest != second.digest:
        sizes = " and ".join(f"{run.items} with digest {run.digest[:8]}" for run in (first, second))
        reasons.append(f"the scenarios or items differ ({sizes})")
    if first.trials != second.trials:
        reasons.append(f"the number of trials differs ({first.trials} and {second.trials})")
    return reasons


def unlike_runs(first: Manifest, second: Manifest) -> list[str]:
    """Why the second can't go on from where the first stopped; empty if it can."""
    reasons = unlike_terms(first, second)
    if first.seed != second.seed:
        reasons.append(f"the seed differs ({first.seed} and {second.seed})")
    for field in ("url", "model", "version", "protocol", "prompt_digest"):
        was, now = getattr(first.bot, field), getattr(second.bot, field)
        if was != now:
            reasons.append(f"the bot's {field.replace('_', ' ')} differs ({was or 'none'} and {now or 'none'})")
    return reasons
