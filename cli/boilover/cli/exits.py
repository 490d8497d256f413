"""The one place where errors become exit codes."""

import logging
import os
import sys
from collections.abc import Callable
from typing import NoReturn

from boilover.core.errors import BAD_INPUT, BoiloverError

_INTERRUPTED = 130
_BROKEN_PIPE = 141


def exit_with(command: Callable[[], object]) -> NoReturn:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s: %(message)s", level=logging.WARNING)
    logging.getLogger("boilover").setLevel(logging.INFO)
    try:
        code = command()
        sys.stdout.flush()
    except BoiloverError as error:
        print(f"boilover: {error}", file=sys.stderr)
        code = BAD_INPUT
    except KeyboardInterrupt:
        code = _INTERRUPTED
    except BrokenPipeError:
        # Python flushes stdout again at exit, which would fail in the same way.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        code = _BROKEN_PIPE
    sys.exit(code if isinstance(code, int) else 0)
