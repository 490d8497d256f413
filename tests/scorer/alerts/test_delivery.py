import json
from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor

import pytest
from standardwebhooks import Webhook

from boilover.cli import alerts as command
from boilover.core.clock import now_us
from boilover.scorer.alerts.courier import RETRY_SECONDS, Courier
from boilover.scorer.alerts.destination import Destination
from boilover.scorer.alerts.duties import Duties
from boilover.store.alerts.log import claim_due, granted, newest_alerts
from boilover.store.alerts.rules import read_rules
from tests.dashboard.sites import ANGRY, DAY, SECOND, chat
from tests.scorer.alerts.receiver import receiver
from tests.support.processes import free_port, run

SECRET = "whsec_" + b64encode(bytes(range(32))).decode()


@pytest.fixture
def hook():
    with receiver() as server:
        yield server


class Outbox:
    def __init__(self, site, url, more="", chats=None):
        self._database = site.database
        self.settings = site.configured(f'[[alerts]]\nname = "angry"\nwhen = "escalated"\nurl = "{url}"\n{more}')
        (self.rule,) = read_rules(self.settings.config)
        site.store(*chats or [chat("a", ANGRY)], observers=[Duties(self.settings, site.database).observe])

    def send(self, seconds_later=0):
        """By a new courier each time, as after a restart."""
        destination = Destination(self.rule, self.settings)
        return Courier(self._database, self.rule, destination, lambda: now_us() + seconds_later * SECOND).send_due()

    def log(self):
        return [(alert.state, alert.attempts, alert.result) for alert in newest_alerts(self._database, 100)]


def test_a_webhook_is_signed_and_quotes_no_customer(site, hook):
    outbox = Outbox(site, hook.url, f'secret = "{SECRET}"')
    assert [outbox.send(), outbox.send()] == [True, False]
    ((headers, body),) = hook.calls
    event = Webhook(SECRET).verify(body, headers)
    assert (event["type"], event["data"]["id"]) == ("alert.escalated", headers["Webhook-Id"])
    assert event["data"]["url"] == "http://127.0.0.1:8081/conversations/a#turn-2"
    assert "The bot brushed the customer off." in event["data"]["reason"]
    assert b"useless" not in body
    assert outbox.log() == [("delivered", 1, "HTTP 200")]


def test_retries_survive_a_restart_keep_their_id_and_honour_retry_after(site, hook):
    hook.refusals = [(500, {}), (429, {"retry-after": "900"}), (302, {"location": hook.url})]
    outbox = Outbox(site, hook.url)
    assert [outbox.send(later) for later in (0, 100, 700, 1100, 2000, 9000)] == [True, True, False, True, True, False]
    assert len({(headers["Webhook-Id"], body) for headers, body in hook.calls}) == 1
    assert outbox.log() == [("delivered", 4, "HTTP 200")]


def test_an_alert_whose_sender_died_is_sent_by_another(site, hook):
    outbox = Outbox(site, hook.url)
    assert claim_due(site.database, outbox.rule, now_us(), now_us() + 600 * SECOND, 5)
    assert [outbox.send(), outbox.send(601)] == [False, True]
    assert len(hook.calls) == 1


def test_of_two_claims_to_one_alert_only_the_earlier_is_granted(site, hook, monkeypatch):
    outbox, now = Outbox(site, hook.url), now_us()
    with monkeypatch.context() as patch:  # Both read the alert as due before either writes.
        patch.setattr(site.database, "insert", lambda table, rows: None)
        first, second = (claim_due(site.database, outbox.rule, at, now + DAY, 5) for at in (now, now + 1))
    for claims in (first, second):
        site.database.insert("alerts", claims)
        assert (granted(site.database, first), granted(site.database, second)) == (first, [])


def test_several_scorers_deliver_every_alert(site, hook):
    outbox = Outbox(site, hook.url, chats=[chat(f"c{n}", ANGRY) for n in range(12)])
    with ThreadPoolExecutor(3) as scorers:
        list(scorers.map(lambda _: list(iter(outbox.send, False)), range(3)))
    assert {body["data"]["conversation"] for body in hook.bodies()} == {f"c{n}" for n in range(12)}
    assert {state for state, _, _ in outbox.log()} == {"delivered"}


def test_a_dead_endpoint_is_given_up_on_and_the_log_says_why(site, api, monkeypatch):
    monkeypatch.setattr("boilover.scorer.alerts.courier._SETTLE_SECONDS", 0)
    outbox = Outbox(site, f"http://127.0.0.1:{free_port()}/secret-path")
    assert sum(outbox.send(day * 86400) for day in range(13)) == len(RETRY_SECONDS) + 1
    assert outbox.log() == [("failed", 11, "Connection refused")]
    page = api.get("/alerts").text
    assert ("Connection refused" in page, "secret-path" in page) == (True, False)


def test_nothing_that_a_caller_chose_can_mention_anyone_in_slack(site, hook):
    ping = "<!channel> <@U1> @here |<https://shop.example|x>"
    Outbox(site, hook.url, 'format = "slack"', [chat(ping, (ping, "No.", f"{ping}!!"), version=ping)]).send()
    (message,) = hook.bodies()
    link, *plain = [block.get("text") or block["elements"][0] for block in message["blocks"]]
    assert [each["type"] for each in plain] == ["plain_text"] * 2
    assert "&lt;!channel&gt;" in plain[1]["text"]
    assert [json.dumps(message).count(mark) for mark in "<>"] == [1, 1]
    assert (link["text"].count("|"), "@" in link["text"] + message["text"]) == (1, False)


def test_the_commands_send_a_test_and_preview_a_rule(site, hook, capsys):
    settings = Outbox(site, hook.url).settings
    assert command.send_test(settings=settings) == 0
    hook.refusals = [(404, {})]
    assert command.send_test("angry", settings=settings) == 1
    assert capsys.readouterr().out == "angry: delivered (HTTP 200)\nangry: not delivered (HTTP 404)\n"
    assert hook.bodies()[0]["data"]["facts"] == {"test": "true"}
    previewed = run("alerts", "preview", "--config", settings.config, "--data", settings.data)
    assert previewed.stdout == "angry: 1 in 7 days. By day: 0 0 0 0 0 0 1\n", previewed.stderr
