"""The gateway, with capture and redaction on, beside nginx and the LiteLLM proxy."""

import argparse
import json
import os
import secrets
import socket
import subprocess
import tempfile
import time
from collections import defaultdict
from contextlib import ExitStack, closing
from pathlib import Path
from statistics import median

from benchmarks import peers
from benchmarks.load.requests import BODY, PATH, STREAM_END, streamed_request
from benchmarks.pinned import LOAD_CORE, MEASURED_CORE, gateway, megabytes, server, streaming_bot
from boilover.store.queue.spool import Spool
from tests.support.processes import free_port

KEY = "sk-" + secrets.token_hex(24)
_CONNECTIONS = 32
_STREAMS = 150


def nginx(core: int, folder: Path, port: int, bot_port: int):
    prefix = Path(tempfile.mkdtemp(dir=folder))
    config = BODY.with_name("nginx.conf").read_text()
    (prefix / "nginx.conf").write_text(config.replace("@PORT@", str(port)).replace("@BOT_PORT@", str(bot_port)))
    return server(core, [peers.program("nginx"), "-p", prefix, "-c", "nginx.conf", "-e", "stderr"], port)


def litellm(folder: Path, port: int, bot_port: int):
    target = {"model": "openai/shop-bot", "api_base": f"http://127.0.0.1:{bot_port}/v1", "api_key": "none"}
    config = folder / "litellm.yaml"
    config.write_text(json.dumps({"model_list": [{"model_name": "shop-bot", "litellm_params": target}]}))
    program = peers.environment("litellm", "litellm[proxy]") / "litellm"
    env = {"LITELLM_LOCAL_MODEL_COST_MAP": "True", "LITELLM_MASTER_KEY": KEY, "LITELLM_LOG": "ERROR"}
    return server(MEASURED_CORE, [program, "--config", config, "--host", "127.0.0.1", "--port", port], port, env)


def wrk(port: int, connections: int, seconds: int) -> dict[str, float]:
    command = [peers.program("wrk"), "-t1", f"-c{connections}", f"-d{seconds}", "-s", BODY.with_name("post.lua")]
    env = os.environ | {"BODY": str(BODY), "KEY": KEY}
    output = subprocess.run([*command, f"http://127.0.0.1:{port}{PATH}"], env=env, capture_output=True, check=True)
    result = json.loads(output.stdout.splitlines()[-1])
    assert not result["errors"], f"port {port}: {result}"
    return result


def first_chunk_ms(port: int) -> float:
    request, waits = streamed_request(KEY), []
    with socket.create_connection(("127.0.0.1", port), timeout=60) as caller:
        for _ in range(_STREAMS):
            received, started = b"", time.perf_counter()
            caller.sendall(request)
            while b"data:" not in received:
                received += caller.recv(65536)
            waits.append(time.perf_counter() - started)
            while not received.endswith(STREAM_END):
                received += caller.recv(65536)
    return 1000 * median(waits)


def measure(folder: Path, rounds: int, seconds: int, with_litellm: bool) -> dict[str, dict[str, float]]:
    """Each round visits every proxy, so that a noisy moment falls on all of them. A figure is the rounds' median."""
    bot_port = free_port()
    ports = {name: free_port() for name in ("nginx", "Boilover", "LiteLLM")[: 3 if with_litellm else 2]}
    starters = {
        "nginx": lambda port: nginx(MEASURED_CORE, folder, port, bot_port),
        "Boilover": lambda port: gateway(folder / "data", port, bot_port),
        "LiteLLM": lambda port: litellm(folder, port, bot_port),
    }
    figures = {name: defaultdict(list) for name in ports}
    answered = 0
    with ExitStack() as stack:
        processes = {name: stack.enter_context(starters[name](port)) for name, port in ports.items()}
        with nginx(LOAD_CORE, folder, bot_port, bot_port), closing(Spool(folder / "data")) as spool:
            for name, port in list(ports.items()) * rounds:
                direct, alone = wrk(bot_port, 1, 1), wrk(port, 1, seconds)
                time.sleep(0.2)
                before, busy = spool.backlog(), wrk(port, _CONNECTIONS, seconds)
                # Ours count only if they were captured in that time, so capture can't put its work off.
                done = min(busy["requests"], spool.backlog() - before) if name == "Boilover" else busy["requests"]
                figures[name]["requests a second"].append(done / busy["seconds"])
                figures[name]["added ms"].append(alone["median_ms"] - direct["median_ms"])
                figures[name]["MB"].append(megabytes(processes[name]))
                answered += (alone["requests"] + busy["requests"]) * (name == "Boilover")
                time.sleep(1)  # For the requests that wrk left open.
        with streaming_bot(bot_port):
            for name, port in list(ports.items()) * rounds:
                figures[name]["added ms, first chunk"].append(first_chunk_ms(port) - first_chunk_ms(bot_port))
    with closing(Spool(folder / "data")) as spool:
        answered += rounds * _STREAMS
        assert spool.backlog() >= answered, f"only {spool.backlog()} of {answered} exchanges reached the spool"
    print(f"All {answered:,} exchanges reached the spool.")
    return {name: {figure: median(values) for figure, values in found.items()} for name, found in figures.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--seconds", type=int, default=5)
    parser.add_argument("--litellm", action=argparse.BooleanOptionalAction, default=True)
    options = parser.parse_args()
    os.sched_setaffinity(0, {LOAD_CORE})
    with tempfile.TemporaryDirectory() as folder:
        results = measure(Path(folder), options.rounds, options.seconds, options.litellm)
    ours = results["Boilover"]
    for figure in ours:
        values = "  ".join(f"{name} {found[figure]:,.3f}" for name, found in results.items())
        others = {name: found for name, found in results.items() if found is not ours}
        ratios = "  ".join(f"{ours[figure] / found[figure]:.2f} x {name}" for name, found in others.items())
        print(f"{figure:>22}: {values}  |  {ratios}")


if __name__ == "__main__":
    main()
