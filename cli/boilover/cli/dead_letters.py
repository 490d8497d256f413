"""`boilover dead-letters`. It prints counts and reasons, never a record's text."""

from collections import Counter

from cyclopts import App

from boilover.cli.parts.queues import dead_letter_places
from boilover.cli.services import DEFAULTS, Flags
from boilover.core.errors import BoiloverError
from boilover.core.settings import Settings
from boilover.store.queue.contract import DeadLetters

app = App(name="dead-letters", help="Count or resend the messages that could not be scored.")


@app.default
@app.command
def count(*, settings: Flags = DEFAULTS) -> None:
    """Count them by reason, in the spool and in Kafka."""
    for name, place in _places(settings).items():
        reasons = Counter(reason for _, reason in place.dead_letters())
        print(f"{name}: {reasons.total():,} set aside.")
        for reason, times in reasons.most_common():
            print(f"{times:>7,}  {''.join(filter(str.isprintable, reason))}")


@app.command
def resend(*, settings: Flags = DEFAULTS) -> None:
    """Queue them again, once their cause is mended. One that fails again is set aside again."""
    for name, place in _places(settings).items():
        print(f"{name}: {place.resend_dead_letters():,} sent again.")


def _places(settings: Settings) -> dict[str, DeadLetters]:
    if places := dead_letter_places(settings):
        return places
    raise BoiloverError(f"There is no spool in {settings.data}. Give the --data or --kafka that the services have.")
