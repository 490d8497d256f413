"""The `boilover` command and its table of subcommands."""

import sys
from importlib.metadata import version

from cyclopts import App, CycloptsError, Parameter

from boilover.cli.flag_sources import flag_sources
from boilover.core.errors import BAD_INPUT

# Each is imported only when it runs: the gateway must start without the scorer's libraries.
COMMANDS = (
    ("demo", "demo:demo", "Run a sample bot, traffic and the dashboard."),
    ("sample-bot", "demo:sample_bot", "Run only the demo's bot."),
    ("serve", "services:serve", "Run the gateway, the scorer and the dashboard."),
    ("gateway", "services:gateway", "Run only the proxy in front of the bot."),
    ("scorer", "services:scorer", "Run only the scorer."),
    ("dashboard", "services:dashboard", "Run only the pages and the API."),
    ("score", "score:score", "Score a log and store nothing."),
    ("import", "import_log:import_log", "Score a log and store it."),
    ("rescore", "rescore:rescore", "Score stored conversations again with another model."),
    ("replay", "replay:replay", "Turn conversations into scenarios."),
    ("bench", "bench:app", "Run, compare and gate bots."),
    ("model", "model:app", "Fetch, adapt and evaluate models."),
    ("alerts", "alerts:app", "Try alert rules before turning them on."),
    ("dead-letters", "dead_letters:app", "Count or resend the messages that could not be scored."),
    ("doctor", "doctor:doctor", "Check the bot, the broker, the database and the model."),
)


def build_app() -> App:
    app = App(
        name="boilover",
        help="Score a support chatbot's conversations, and warn before they boil over.",
        version=lambda: version("boilover"),
        default_parameter=Parameter(negative_iterable=(), show_env_var=False),
        result_action="return_value",
    )
    for order, (name, target, summary) in enumerate(COMMANDS):
        app.command(f"boilover.cli.{target}", name=name, help=summary, sort_key=order)
    return app


def run() -> object:
    app = build_app()
    if not {"--help", "-h", "--version"} & set(sys.argv):
        app.config = flag_sources(app, sys.argv[1:])
    try:
        return app(exit_on_error=False)
    except CycloptsError:
        return BAD_INPUT
