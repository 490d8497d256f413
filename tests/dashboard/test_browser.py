"""A support lead's day, in Chromium."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from boilover.bench.scenarios.files import read_scenarios
from boilover.cli.parts.lifetime import listen, running, serving, url_of
from boilover.core.clock import now_us
from boilover.scorer.alerts.duties import Duties
from tests.dashboard.sites import ANGRY, CALM, DAY, MINUTE, RECOVERED, chat
from tests.dashboard.test_pages import MARKUP, PAGES
from tests.scorer.alerts.receiver import receiver
from tests.support.browser import PATIENCE_MS, chromium
from tests.support.processes import eventually


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@contextmanager
def visit(browser, site, zone="UTC", **settings):
    """A tab on a running dashboard. A script error, a refused resource or an outside request fails the test."""
    listener, faults = listen("127.0.0.1", 0, "a free port"), []
    url = url_of(listener)
    with serving(site.app(**settings), listener), browser.new_context(base_url=url, timezone_id=zone) as context:
        page = context.new_page()
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", faults.append)
        page.on("console", lambda message: "Content Security Policy" in message.text and faults.append(message.text))
        page.on("request", lambda request: request.url.startswith("http://127.0.0.1:") or faults.append(request.url))
        yield page, url
    assert faults == []


def press(page, key):
    with page.expect_navigation():
        page.keyboard.press(key)


def test_a_lead_goes_from_an_alert_to_the_conversation_to_a_label_to_a_saved_scenario(browser, site, tmp_path):
    with receiver() as hook, visit(browser, site, token="let-me-in") as (page, url):
        rule = f'[[alerts]]\nname = "angry"\nwhen = "escalated"\nurl = "{hook.url}"'
        duties = Duties(site.configured(rule, public_url=url), site.database)
        with running(duties.chores[0]):
            site.store(chat("order/42", (*CALM, *ANGRY, MARKUP), ago=MINUTE), observers=[duties.observe])
            page.goto(eventually(hook.bodies)[0]["data"]["url"])

        page.get_by_label("Your name").fill("Ana")
        page.get_by_label("Token").fill("let-me-in")
        press(page, "Enter")
        expect(page.locator(".culprit")).to_contain_text("Please read the FAQ.")
        expect(page.locator(".turn:target")).to_contain_text("That is useless!!")
        expect(page.locator("#turn-6 .said")).to_have_text(MARKUP)

        with page.expect_navigation():
            page.get_by_label("Label turn 4").click()
        press(page, "3")
        expect(page.locator("#turn-3")).to_contain_text("Ana: brushes off")

        with page.expect_download() as download:
            page.get_by_role("button", name="Save as scenario").click()
        download.value.save_as(tmp_path / "scenarios.yaml")
        assert [each.source.conversation for each in read_scenarios(tmp_path / "scenarios.yaml")] == ["order/42"]
        page.goto("/privacy")
        expect(page.locator("#audit")).to_contain_text("export scenarios")


def test_the_queue_updates_itself_and_is_worked_by_keyboard(browser, site):
    with visit(browser, site) as (page, _):
        page.goto("/now")
        expect(page.locator("#urgent")).to_contain_text("Nobody needs a person")
        site.store(chat("a", ANGRY, ago=MINUTE), chat("b", ("Get me a person", "Soon."), ago=MINUTE))
        expect(page).to_have_title("(2) Now · Boilover")
        page.keyboard.press("j")
        press(page, "a")
        expect(page.locator("#open-b")).to_be_focused()
        press(page, "f")
        expect(page.locator("#handled .row")).to_contain_text(["Acknowledged", "False alarm"])


def test_a_framed_conversation_is_awaited_and_then_followed(browser, site):
    with receiver() as other_site, visit(browser, site) as (page, url):
        other_site.page = f'<iframe src="{url}/conversations/mine?embed=1"></iframe>'
        page.goto(other_site.url)
        frame, start = page.frame_locator("iframe"), now_us()
        expect(frame.locator("main")).to_contain_text("Waiting for this conversation")
        site.store(chat("mine", ANGRY[:2], at=start))
        expect(frame.locator(".turn")).to_have_count(2)
        site.store(chat("mine", ANGRY, at=start))
        expect(frame.locator(".state .level")).to_have_text("Escalated")


def test_filters_make_a_link_and_a_cause_is_saved_in_one_click(browser, site):
    site.store(*(chat(f"c{n}", ANGRY if n % 2 else CALM, ago=n * DAY, version=f"v{n % 2}") for n in range(1, 9)))
    with visit(browser, site, zone="Asia/Tokyo") as (page, url):
        page.goto("/")
        expect(page.locator("main")).to_contain_text("Times are in Asia/Tokyo")
        page.locator(".top-cause").click()
        with page.expect_download() as download:
            page.locator("#reply-1").get_by_role("button").click()
        assert "Where is my parcel?" in download.value.path().read_text()
        page.get_by_label("Version").select_option("v0")
        expect(page).to_have_url(f"{url}/causes?range=30d&version=v0#reply-1")
        expect(page.locator("main")).to_contain_text("No escalations here")


def test_no_page_is_wider_than_a_phone(browser, site):
    long = "w" * 90
    site.store(*(chat(f"{n}{long}", (long, *RECOVERED[1:4]), ago=MINUTE, version=f"{n}{long}") for n in range(2)))
    with visit(browser, site) as (page, _):
        page.set_viewport_size({"width": 360, "height": 700})
        for path in (*PAGES, "/trends?by=version", f"/conversations/0{long}"):
            assert page.goto(path).ok
            assert page.evaluate("document.documentElement.scrollWidth") <= 360, path
