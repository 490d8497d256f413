"""Where one rule's alerts go. No message here names the address, since Slack's is a secret."""

import os
import re
from base64 import b64decode
from datetime import UTC, datetime
from http.client import HTTPException
from typing import NamedTuple
from urllib.error import HTTPError, URLError
from urllib.request import HTTPRedirectHandler, Request, build_opener

import msgspec
from standardwebhooks import Webhook

from boilover.core.errors import BoiloverError
from boilover.core.settings import Settings
from boilover.scorer.alerts.messages import slack_body, webhook_body
from boilover.store.alerts.log import Alert
from boilover.store.alerts.rules import Rule

TIMEOUT_SECONDS = 10
_LEAST_KEY_BYTES = 16
_URL = re.compile(r"https?://(\[[0-9A-Fa-f:]+\]|[A-Za-z0-9._-]+)(:[0-9]{1,5})?([/?][!-~]*)?")


class Answer(NamedTuple):
    status: int  # 0 when there was none.
    text: str
    retry_after: int = 0

    @property
    def accepted(self) -> bool:
        return 200 <= self.status < 300


class _NoRedirects(HTTPRedirectHandler):
    def redirect_request(self, *_: object) -> None:
        """Following one would turn the POST into a GET, and count a lost alert as delivered."""


class Destination:
    def __init__(self, rule: Rule, settings: Settings) -> None:
        self._url = _setting(rule, "url", rule.url, rule.url_env)
        if not _URL.fullmatch(self._url):
            raise BoiloverError(f"Alert {rule.name!r}: its URL must look like https://host/path, with no password.")
        secret = _setting(rule, "secret", rule.secret, rule.secret_env)
        self._signer = Webhook(_key(rule, secret)) if secret else None
        self._body = slack_body if rule.format == "slack" else webhook_body
        self._dashboard_url = settings.public_url.rstrip("/") or f"http://127.0.0.1:{settings.dashboard_port}"

    def send(self, alert: Alert) -> Answer:
        body, now = msgspec.json.encode(self._body(alert, self._dashboard_url)), datetime.now(UTC)
        headers = {"content-type": "application/json", "user-agent": "boilover"}
        headers |= {"webhook-id": alert.id, "webhook-timestamp": str(int(now.timestamp()))}
        if self._signer:
            headers["webhook-signature"] = self._signer.sign(alert.id, now, body.decode())
        try:
            with build_opener(_NoRedirects).open(Request(self._url, body, headers), timeout=TIMEOUT_SECONDS) as answer:
                return Answer(answer.status, f"HTTP {answer.status}")
        except HTTPError as refusal:
            with refusal:
                wait = refusal.headers.get("retry-after", "")
            return Answer(refusal.code, f"HTTP {refusal.code}", int(wait) if re.fullmatch("[0-9]{1,6}", wait) else 0)
        except (OSError, HTTPException, ValueError, OverflowError) as error:
            cause = error.reason if isinstance(error, URLError) else error
            return Answer(0, getattr(cause, "strerror", None) or type(cause).__name__)


def _setting(rule: Rule, key: str, given: str, variable: str) -> str:
    if variable and not os.environ.get(variable):
        raise BoiloverError(f"Alert {rule.name!r}: {key}_env names {variable}, which is not set. Set it.")
    return os.environ[variable].strip() if variable else given


def _key(rule: Rule, secret: str) -> bytes:
    encoded = secret.removeprefix("whsec_").rstrip("=")
    try:
        key = b64decode(encoded + "=" * (-len(encoded) % 4), validate=True)
    except ValueError:
        key = b""
    if len(key) < _LEAST_KEY_BYTES:
        raise BoiloverError(
            f"Alert {rule.name!r}: its secret must be {_LEAST_KEY_BYTES} or more bytes in base64. "
            'Make one with: echo "whsec_$(openssl rand -base64 32)"'
        )
    return key
