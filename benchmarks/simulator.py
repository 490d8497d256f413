"""The local simulator's speed against an instant bot, beside `boilover score` on the same conversations."""

import json
import resource
import tempfile
import time
from pathlib import Path

from boilover.bench.runs.summary import load_run
from tests.bench.chat_server import chat_server
from tests.bench.reference_bots import attentive
from tests.support.processes import run


def seconds(folder: str, *arguments: object) -> tuple[float, float]:
    """On the clock and on the CPU, start-up included."""
    before, started = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter()
    run(*arguments, cwd=folder, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.perf_counter() - started, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, chat_server(attentive) as bot:
        clock, cpu = seconds(folder, "bench", "run", "--bot", bot.url, "--out", "run")
        episodes = load_run(Path(folder, "run")).episodes
        chats = [[{"role": m.role, "content": m.content} for m in each.play.transcript] for each in episodes]
        Path(folder, "log.jsonl").write_text("".join(json.dumps({"messages": chat}) + "\n" for chat in chats))
        _, scoring = seconds(folder, "score", "log.jsonl", "--json")
    print(f"{len(episodes)} scenarios, {len(bot.seen)} replies: {clock:.1f} s on the clock, {cpu:.1f} s of CPU")
    print(f"scoring the same conversations: {scoring:.1f} s of CPU, so the run costs {cpu / scoring:.2f} times that")


if __name__ == "__main__":
    main()
