import re
from contextlib import closing

import pytest

from boilover.core.health import health_routes
from boilover.dashboard import sessions
from boilover.dashboard.ingest import ingest_routes
from boilover.store.queue.spool import Spool
from tests.dashboard.sites import BROWSER, CALM, chat

TOKENS = {"token": "the-admin's", "viewer_token": "the-viewer's"}
ADMIN, VIEWER = ({"authorization": f"Bearer {token}"} for token in TOKENS.values())


@pytest.fixture(scope="module")
def guarded(shared_site):
    with closing(Spool(shared_site.settings.data)) as spool:
        routes = [*health_routes(lambda: "", lambda: b""), *ingest_routes(shared_site.writer, spool, 2**20)]
        with shared_site.client(routes, **TOKENS) as client:
            yield client


@pytest.fixture
def locked(guarded):
    guarded.cookies.clear()
    return guarded


def every_route(client):
    routes = {(method, re.sub(r"\{.*?\}", "x", route.path)) for route in client.app.routes for method in route.methods}
    assert {("POST", "/api/v1/turns"), ("GET", "/metrics"), ("GET", "/schema/openapi.json")} <= routes
    return routes


@pytest.mark.parametrize("headers", [{}, {"authorization": "Bearer wrong"}, {"authorization": "Bearer"}])
def test_only_the_health_checks_and_the_login_are_open(locked, headers):
    answers = {route: locked.request(*route, headers=headers).status_code for route in every_route(locked)}
    assert {path for (_, path), status in answers.items() if status != 401} == {"/healthz", "/readyz", "/login"}


def test_a_viewer_can_read_everything_and_change_nothing(site, locked):
    for method, path in every_route(locked):
        status = locked.request(method, path, headers=VIEWER).status_code
        if method in ("GET", "OPTIONS"):
            assert status in (200, 204, 404), path
        elif path not in ("/login", "/logout"):
            assert status == 403, path
    assert locked.post("/api/v1/exports/labels", headers=ADMIN).status_code == 200


def test_a_login_returns_to_the_page_asked_for_and_names_its_owner(site, locked):
    site.store(chat("a/b", CALM))
    login = locked.get("/conversations/a%2Fb?tz=UTC", headers=BROWSER).headers["location"]
    (following,) = re.findall(r'name="next" value="([^"]*)"', locked.get(login).text)
    assert locked.post("/login", data={"token": "wrong"}).status_code == 401
    answer = locked.post("/login", data={"token": TOKENS["token"], "name": "Ana", "next": following})
    assert {"httponly", "samesite=lax"} <= set(answer.headers["set-cookie"].lower().split("; "))
    assert "When do you open?" in locked.get(answer.headers["location"]).text
    locked.post("/api/v1/exports/conversations")
    assert locked.get("/api/v1/audit").json()["items"][0]["actor"] == "Ana (admin)"
    locked.post("/logout")
    assert locked.get("/").status_code == 401


@pytest.mark.parametrize("target", ["https://shop.example", "//shop.example", "/\\shop.example", "/\t/shop.example"])
def test_a_login_leads_to_no_other_site(locked, target):
    assert locked.post("/login", data={"token": TOKENS["token"], "next": target}).headers["location"] == "/"


def test_a_session_cannot_be_altered_and_ends_with_time_or_its_token(site, locked, monkeypatch):
    def cookie(token):
        return locked.post("/login", data={"token": token}).cookies[sessions.COOKIE]

    def status(client, value):
        client.cookies.clear()
        return client.get("/api/v1/audit", headers={"cookie": f"{sessions.COOKIE}={value}"}).status_code

    admin, viewer = map(cookie, TOKENS.values())
    assert status(locked, admin) == status(locked, viewer) == 200
    assert status(locked, f"{admin.partition('.')[0]}.{viewer.partition('.')[2]}") == 401
    with site.client(token="another") as rotated:
        assert status(rotated, admin) == 401
    monkeypatch.setattr(sessions, "SESSION_SECONDS", -1)
    assert status(locked, cookie(TOKENS["token"])) == 401


@pytest.mark.parametrize(
    "headers",
    [
        {"sec-fetch-site": "cross-site"},
        {"sec-fetch-site": "same-site"},
        {"origin": "http://127.0.0.1:9"},
        {"origin": "null"},
    ],
)
def test_another_site_cannot_write_or_sign_in_through_a_browser(site, api, locked, headers):
    site.store(chat("a", CALM))
    assert locked.post("/login", data={"token": TOKENS["token"]}, headers=headers).status_code == 403
    locked.post("/login", data={"token": TOKENS["token"]})
    for client in (api, locked):
        assert client.post("/privacy", data={"conversation": "a"}, headers=headers).status_code == 403
    assert api.post("/privacy", data={"conversation": "a"}, headers={"origin": "http://127.0.0.1:8081"}).is_redirect


def test_with_no_token_only_loopback_names_are_served(api):
    hosts = {"localhost:1": 200, "[::1]:1": 200, "127.0.0.1": 200, "shop.example": 403, "127.0.0.1.shop.example": 403}
    assert {host: api.get("/api/v1/audit", headers={"host": host}).status_code for host in hosts} == hosts


def test_only_a_conversation_can_be_framed_and_only_from_loopback_with_no_token(site, api, locked):
    def framers(client, path):
        return client.get(path, headers=ADMIN).headers["content-security-policy"].rpartition("frame-ancestors ")[2]

    assert framers(api, "/conversations/a?embed=1") == "http://127.0.0.1:* http://localhost:*"
    assert framers(api, "/privacy") == framers(locked, "/conversations/a?embed=1") == "'none'"
