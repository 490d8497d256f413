from playwright.sync_api import expect

from boilover.cli.demo.script import load_script
from tests.support.browser import chromium
from tests.support.processes import eventually, run, service


def test_the_demo_shows_all_four_dimensions_and_the_viewers_own_curve(tmp_path, model):
    chats = load_script().chats
    (tmp_path / "boilover.toml").write_text('clickhouse = "http://127.0.0.1:1/real"\n[[alerts]]\nname = 1\n')
    with chromium() as browser, service("demo", tmp_path) as demo:
        eventually(lambda: demo.summary()["turns"] == sum(len(chat.lines) for chat in chats))
        summary = demo.summary()
        assert summary["conversations"] == len(chats)
        assert None not in summary["dimensions"].values()
        assert [demo.conversation(name)["escalated"] for name in ("late-cot", "cancel-plan")] == [True, False]
        assert demo.dashboard_url in demo.log()

        page = browser.new_page()
        page.goto(demo.url)
        for at, words in enumerate(["Where is my parcel?", "I have asked three times. This is useless, I am furious!"]):
            page.get_by_label("Your message").fill(words)
            page.get_by_role("button", name="Send").click()
            expect(page.locator("#log .assistant")).to_have_count(at + 1)
        expect(page.frame_locator("iframe").locator("body")).to_contain_text("Escalated")


def test_the_demo_keeps_out_of_a_folder_that_is_in_use(tmp_path):
    (tmp_path / "spool.sqlite").touch()
    done = run("demo", env={"BOILOVER_DATA": str(tmp_path)})
    assert (done.returncode, "empty folder" in done.stderr) == (2, True)
