"""`boilover doctor`."""

from textwrap import indent

from boilover.cli.checks import CHECKS, Finding
from boilover.cli.services import DEFAULTS, Flags
from boilover.core.errors import BoiloverError

FAULT_FOUND = 1


def doctor(*, settings: Flags = DEFAULTS) -> int:
    """Check the bot, the broker, the database and the model, and name each fix. Give it the services' flags.

    Exits with 1 if a check fails. It sends the bot one HEAD request, and no message.
    """
    code = 0
    for subject, check in CHECKS.items():
        findings: list[Finding] = []
        try:
            findings.extend(check(settings))
        except BoiloverError as error:
            findings.append(Finding("fail", str(error)))
        except ModuleNotFoundError as error:
            findings.append(Finding("skip", f"{error.name} is not installed here. Run doctor in a scorer's image."))
        for verdict, text in findings:
            first, _, rest = "".join(char for char in text if char.isprintable() or char == "\n").partition("\n")
            print(f"{verdict:<5} {subject:<9} {first}\n{indent(rest, ' ' * 16)}".rstrip(), flush=True)
            if verdict == "fail":
                code = FAULT_FOUND
    return code
