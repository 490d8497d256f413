"""No fault of ours touches a reply, and nothing spooled is lost or counted twice."""

from contextlib import closing

import httpx
import psutil

from boilover.store.queue.spool import Spool
from tests.support.bots import bot
from tests.support.processes import eventually, run, service


def talk(gateway, customers, rounds):
    with httpx.Client(base_url=gateway.url) as client:
        for customer in customers:
            messages = []
            for at in range(rounds):
                messages.append({"role": "user", "content": f"Question {at} from customer {customer}"})
                reply = client.post("/v1/chat/completions", json={"messages": messages}).raise_for_status()
                messages.append(reply.json()["choices"][0]["message"])


def waiting(running):
    with closing(Spool(running.data)) as spool:
        return spool.backlog()


def totals(running):
    summary = running.summary()
    return summary["conversations"], summary["turns"]


def test_turns_wait_in_the_spool_for_a_model_and_survive_kill_9(tmp_path, model):
    with bot() as upstream:
        with service("serve", tmp_path, "--upstream", upstream.url, "--model", tmp_path / "missing") as serve:
            talk(serve, range(100), rounds=6)
            eventually(lambda: waiting(serve) == 600)
            assert serve.api.get("/readyz").is_success
            assert totals(serve) == (0, 0)
            assert "missing" in serve.log()
            serve.kill()
        with service("serve", tmp_path, "--upstream", upstream.url) as serve:
            eventually(lambda: waiting(serve) < 600)
            serve.kill()
            serve.start()
            eventually(lambda: not waiting(serve))
            assert totals(serve) == (100, 1200)


def test_replies_arrive_while_the_scorer_is_dead_and_it_comes_back(tmp_path, model):
    with bot() as upstream, service("serve", tmp_path, "--upstream", upstream.url) as serve:
        (scorer,) = psutil.Process(serve.process.pid).children()
        scorer.kill()
        talk(serve, range(3), rounds=2)
        assert eventually(lambda: totals(serve) == (3, 12))


def test_the_parts_run_as_separate_processes_on_one_folder(tmp_path, model):
    with bot() as upstream, service("gateway", tmp_path, "--upstream", upstream.url) as gateway:
        talk(gateway, range(2), rounds=2)
        with service("dashboard", tmp_path) as dashboard, service("scorer", tmp_path) as scorer:
            assert eventually(lambda: totals(dashboard) == (2, 8))
            assert eventually(lambda: scorer.metric("boilover_turns_scored_total") == 8)


def test_a_full_spool_drops_and_counts(tmp_path):
    with bot() as upstream, service("gateway", tmp_path, "--upstream", upstream.url, "--spool-max-mb", 0.03) as gateway:

        def dropped():
            talk(gateway, range(20), rounds=1)
            return gateway.metric('boilover_gateway_unscored_total{reason="spool_full"}')

        assert eventually(dropped)
        assert gateway.log().count("at its cap") == 1


def test_a_port_in_use_and_an_open_dashboard_are_refused(tmp_path):
    with bot() as upstream:
        flags = ["serve", "--upstream", upstream.url, "--dashboard-port", 0]
        taken = run(*flags, "--port", upstream.server_address[1], cwd=tmp_path)
        exposed = run(*flags, "--dashboard-host", "0.0.0.0", cwd=tmp_path)
    assert (taken.returncode, "--port" in taken.stderr) == (2, True)
    assert (exposed.returncode, "BOILOVER_TOKEN" in exposed.stderr) == (2, True)
