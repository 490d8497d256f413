"""The example chart's pods as separate processes: a bot with the sidecar, two scorers and the dashboard."""

import json
import re
import subprocess
from contextlib import ExitStack, closing
from types import SimpleNamespace

import grpc
import httpx
import pytest
import yaml
from opentelemetry.proto.collector.metrics.v1.metrics_service_pb2 import ExportMetricsServiceRequest
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest

from boilover.cli.parts.queues import open_sink
from boilover.store.queue.contract import Record
from boilover.v1 import scorer_pb2 as pb
from boilover.v1.scorer_pb2_grpc import ScorerServiceStub
from tests.production.chats import ANGRY, expected_turns, say, stored_turns
from tests.production.deployment import CHART, VIEWER_TOKEN, Release, example_chart, kafka_values, render
from tests.support.bots import bot
from tests.support.clickhouse_server import clickhouse_server
from tests.support.kafka import group_members
from tests.support.processes import eventually, free_port
from tests.support.tools import program

pytestmark = pytest.mark.timeout(900)

TRACE, CALLER = "0af7651916cd43dd8448eb211c80319c", "b7ad6b7169203331"
RARE_WORD = "zanzibarite"
_QUICK_EXPORTS = [{"name": name, "value": "500"} for name in ("OTEL_BSP_SCHEDULE_DELAY", "OTEL_METRIC_EXPORT_INTERVAL")]


@pytest.fixture(scope="module")
def live(shared_broker, model, tmp_path_factory):
    folder, settings = tmp_path_factory.mktemp("release"), shared_broker.start().settings()
    with ExitStack() as stack:
        collector = stack.enter_context(bot(lambda call: call.send(b"", headers=())))
        clickhouse = stack.enter_context(clickhouse_server(folder))
        values = {
            "kafka": kafka_values(settings),
            "otlpEndpoint": collector.url,
            "gateway": {"advice": {"enabled": True, "deadlineMs": 30_000}, "env": _QUICK_EXPORTS},
            "scorer": {"env": _QUICK_EXPORTS},
        }
        release = Release(render(example_chart(folder), {"boilover": values}), folder, clickhouse.dsn, stack)
        scorers = [release.pod("test-boilover-scorer")[0] for _ in range(2)]
        release.services["test-boilover-scorer:50051"] = f"127.0.0.1:{scorers[0].ports[50051]}"
        (dashboard,), (gateway, sample_bot) = release.pod("test-boilover-dashboard"), release.pod("test")
        # All at once, onto an empty database and a broker with no topics.
        containers = [each.launch() for each in (*scorers, dashboard, gateway, sample_bot)]
        for container in containers:
            container.ready()
        eventually(lambda: group_members(shared_broker, settings) == 2)
        client = stack.enter_context(httpx.Client(timeout=60))
        yield SimpleNamespace(
            settings=settings,
            collector=collector,
            scorers=scorers,
            dashboard=dashboard,
            gateway=gateway,
            containers=containers,
            client=client,
        )


def hold(live, name, *said, **headers):
    texts = []
    for words in said:
        reply = say(live.client, live.gateway.url, *texts, words, x_conversation_id=name, **headers)
        texts += [words, reply.raise_for_status().json()["choices"][0]["message"]["content"]]
    return texts


def test_both_scorers_share_the_turns_and_a_watcher_on_one_hears_all(live, model):
    with grpc.insecure_channel(f"127.0.0.1:{live.scorers[1].ports[50051]}") as channel:
        token = [("authorization", f"Bearer {VIEWER_TOKEN}")]
        stream = ScorerServiceStub(channel).WatchConversations(pb.WatchConversationsRequest(), 300, token)
        stream.initial_metadata()
        chats = {f"chat-{at}": hold(live, f"chat-{at}", *ANGRY[::2]) for at in range(12)}
        unheard = set(chats)
        while unheard:
            if (changed := next(stream).conversation).turn_count == 6:
                unheard.discard(changed.id)
    for name, texts in chats.items():
        assert stored_turns(live.dashboard.conversation(name, 6)) == expected_turns(model, texts)
    eventually(lambda: all(scorer.metric("boilover_turns_scored_total") for scorer in live.scorers))
    assert live.gateway.metric('boilover_gateway_advice_total{outcome="given"}')
    assert all(container.answers("livenessProbe") for container in live.containers[:4])


def test_turns_posted_to_the_dashboard_reach_a_scorer_and_can_be_seen_and_erased(live):
    posted = {"conversation_id": "posted", "turns": [{"id": "1", "role": "user", "text": "Hello"}]}
    assert live.dashboard.api.post("/api/v1/turns", json=posted).status_code == 202
    assert live.dashboard.conversation("posted")["turns"][0]["text"] == "Hello"
    assert live.dashboard.api.get("/").is_success
    assert live.dashboard.api.delete("/api/v1/conversations/posted").is_success
    assert live.dashboard.api.get("/api/v1/conversations/posted").status_code == 404


def exported(live, path, kind):
    return [kind.FromString(body) for _, line, _, body in list(live.collector.calls) if path in line]


def test_one_trace_runs_from_the_caller_to_the_insert_and_holds_no_words(live):
    hold(live, f"id-{RARE_WORD}", f"My {RARE_WORD} is broken.", traceparent=f"00-{TRACE}-{CALLER}-01")

    def traced():
        batches = exported(live, "/v1/traces", ExportTraceServiceRequest)
        scopes = [scope for batch in batches for each in batch.resource_spans for scope in each.scope_spans]
        spans = {span.name: span for scope in scopes for span in scope.spans if span.trace_id.hex() == TRACE}
        return len(spans) == 3 and spans

    spans = eventually(traced)
    parent = bytes.fromhex(CALLER)
    for name in ("boilover.gateway", "boilover.score", "boilover.insert"):
        assert spans[name].parent_span_id == parent
        parent = spans[name].span_id

    def metric_names():
        batches = exported(live, "/v1/metrics", ExportMetricsServiceRequest)
        scopes = [scope for batch in batches for each in batch.resource_metrics for scope in each.scope_metrics]
        return {metric.name.removeprefix("boilover.") for scope in scopes for metric in scope.metrics}

    wanted = {"gateway.added_latency", "spool.depth", "gateway.unscored", "scorer.lag", "turns.scored", "escalations"}
    eventually(lambda: wanted <= metric_names())
    seen = [body for *_, body in list(live.collector.calls)]
    seen += [container.api.get("/metrics").content + container.log().encode() for container in live.containers[:4]]
    assert not any(RARE_WORD.encode() in each or b"parcel" in each for each in seen)


@pytest.fixture
def prometheus(live, tmp_path):
    targets = [container.api.base_url.netloc.decode() for container in (live.gateway, *live.scorers)]
    config = {
        "global": {"scrape_interval": "2s", "evaluation_interval": "2s"},
        "rule_files": [str(CHART / "monitoring" / "alerts.yaml")],
        "scrape_configs": [{"job_name": "boilover", "static_configs": [{"targets": targets}]}],
    }
    (tmp_path / "prometheus.yml").write_text(yaml.safe_dump(config))
    address = f"127.0.0.1:{free_port()}"
    with subprocess.Popen([program("prometheus"), "--web.listen-address", address], cwd=tmp_path) as process:

        def query(expression):
            assert process.poll() is None, "Prometheus refused its configuration or the rules"
            try:
                reply = live.client.get(f"http://{address}/api/v1/query", params={"query": expression})
            except httpx.ConnectError:
                return []
            return [] if reply.status_code == 503 else reply.raise_for_status().json()["data"]["result"]

        try:
            yield query
        finally:
            process.kill()


def test_the_panels_and_rules_find_real_series_and_a_dead_letter_raises_its_alert(live, prometheus):
    hold(live, "measured", "Hello")
    eventually(lambda: len(prometheus("rate(boilover_dead_letters_total[1m])")) == 2)
    panels = json.loads((CHART / "monitoring" / "grafana.json").read_text())["panels"]
    for target in (target for panel in panels for target in panel["targets"]):
        expression = target["expr"].replace("$__rate_interval", "1m")
        eventually(lambda expression=expression: prometheus(expression), 60)
    (group,) = yaml.safe_load((CHART / "monitoring" / "alerts.yaml").read_text())["groups"]
    for rule in group["rules"]:
        prometheus(rule["expr"])
        for selector in re.findall(r"boilover_\w+(?:\{[^}]*\})?", rule["expr"]):
            assert prometheus(selector), selector
    assert prometheus('ALERTS{alertstate="firing"}') == []

    with closing(open_sink(live.settings)) as sink:
        sink.publish([Record(b"planted", b"\xff" + RARE_WORD.encode())])
    (alert,) = eventually(lambda: prometheus('ALERTS{alertstate="firing"}'))
    assert alert["metric"]["alertname"] == "BoiloverDeadLetters"
    counted = live.gateway.exec("dead-letters").stdout
    assert "1  not an Envelope message" in counted
    assert RARE_WORD not in counted + "".join(scorer.log() for scorer in live.scorers)
    assert f"{live.settings.kafka_topic}.dead: 1 sent again" in live.gateway.exec("dead-letters", "resend").stdout
    eventually(lambda: sum(scorer.metric("boilover_dead_letters_total") for scorer in live.scorers) == 2)


def test_doctor_passes_in_both_images(live):
    in_gateway, in_scorer = live.gateway.exec("doctor"), live.scorers[0].exec("doctor")
    assert in_gateway.returncode == in_scorer.returncode == 0, in_gateway.stdout + in_scorer.stdout
    for report, lines in (
        (in_gateway, "ok +upstream|ok +broker|skip +model"),
        (in_scorer, "ok +(broker|database|model)"),
    ):
        assert len(re.findall(f"(?m)^(?:{lines})", report.stdout)) == 3, report.stdout + report.stderr


def test_sigterm_ends_every_part_cleanly(live):
    for container in live.containers:
        assert container.stop() == 0
        assert "Traceback" not in container.log(), container.log()
