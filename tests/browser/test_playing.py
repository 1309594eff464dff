"""Playing a scene, and trying a house rule by form, on a small game's live site."""

import pytest
from playwright.sync_api import expect

from phones import PHONE

PLAY = "games/duel/play.html"
PATIENTLY = {"timeout": 120_000}
COPYING = {"permissions": ["clipboard-read", "clipboard-write"]}


@pytest.fixture(scope="module")
def built(duel_site):
    return duel_site


def started(page):
    panel = page.locator("form[data-name=play-fight]")
    panel.get_by_label("I roll my own dice").check()
    panel.get_by_role("button", name="New game").click()
    expect(panel.locator(".aw-outlook .aw-chart")).to_be_visible(**PATIENTLY)
    return panel


def test_on_a_phone_a_game_is_played_undone_shared_and_kept(visit, home):
    page = visit(PLAY, **PHONE, **COPYING)
    panel = started(page)
    panel.get_by_role("button", name="Show the best move").tap()
    expect(panel.get_by_text("Best: the player plays drink.")).to_be_in_viewport()
    panel.get_by_role("button", name="The hero strikes").first.tap()
    panel.get_by_label("Each die").fill("3")
    panel.get_by_role("button", name="Go on").tap()
    for words in ("It is over: won.", "Keen blades"):
        expect(panel.locator(".aw-news").get_by_text(words)).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["viewport"]["width"]

    panel.get_by_label("Rules").select_option("By the book")
    expect(panel.locator(".aw-news")).to_contain_text("nothing changes")
    panel.get_by_role("button", name="Copy link").tap()
    expect(page.get_by_text("The link is copied.")).to_be_in_viewport()
    other = visit(page.evaluate("navigator.clipboard.readText()").removeprefix(home), **PHONE)
    expect(other.get_by_text("To move: the monster")).to_be_in_viewport(**PATIENTLY)

    panel.get_by_role("button", name="Keep as a scenario").tap()
    expect(panel.get_by_text("what should follow?")).to_be_in_viewport()
    panel.get_by_role("button", name="Copy the scenario").tap()
    expect(page.get_by_text("The scenario is copied.")).to_be_in_viewport()
    assert page.evaluate("navigator.clipboard.readText()").endswith("show 3\n  When the hero strikes\n  Then …\n")
    panel.get_by_role("button", name="Back to the game").tap()
    panel.get_by_role("button", name="Undo").tap()
    expect(panel.get_by_text("To move: the player")).to_be_visible()


def test_a_game_is_played_by_keyboard_alone(visit):
    page = visit(PLAY)
    panel = started(page)

    def tab_to(words):
        for _ in range(12):
            page.keyboard.press("Tab")
            if words in page.evaluate("(document.activeElement.labels?.[0] ?? document.activeElement).innerText"):
                return expect(page.locator(":focus")).to_be_in_viewport()
        pytest.fail(f"Tab never reached {words}")

    tab_to("The hero strikes")
    page.keyboard.press("Enter")
    expect(page.locator(":focus")).to_contain_text("Roll d6.")
    tab_to("Each die")
    page.keyboard.type("1\n")
    expect(page.locator(":focus")).to_contain_text("nothing changes")
    tab_to("The monster plays club")
    page.keyboard.press("Space")
    expect(panel).to_contain_text("Roll d6.")


def test_a_second_press_of_a_move_does_not_make_it_twice(visit):
    page = visit(PLAY)
    panel = page.locator("form[data-name=play-tavern]")
    panel.get_by_role("button", name="New game").click()
    panel.get_by_text("We play bet").click(**PATIENTLY)
    panel.get_by_label("Wager").fill("1")
    panel.get_by_role("button", name="Play it").evaluate("button => { button.click(); button.click() }")
    expect(panel.locator(".aw-news")).to_contain_text("Rolled 2d6")
    expect(panel.locator(".aw-live-result")).to_have_attribute("aria-busy", "false")
    assert panel.locator("[name='the story']").input_value().count("When") == 1


def test_typing_in_a_game_outlasts_a_slip_and_a_reload(visit):
    page = visit(PLAY)
    panel = started(page)
    panel.get_by_text("Change the start").click()
    panel.get_by_label("Ogre").fill("3")
    panel.get_by_label("Hero").fill("9")
    panel.get_by_label("Hero").press("Enter")
    expect(panel.locator(".aw-failed")).to_contain_text("cannot be")
    expect(panel.get_by_label("Ogre")).to_have_value("3")
    panel.get_by_label("Hero").fill("2")
    panel.get_by_role("button", name="Start from this").click()
    expect(panel.locator(".aw-state")).to_contain_text("Ogre3")
    panel.get_by_role("button", name="The hero strikes").first.click()
    panel.get_by_label("Each die").fill("5")
    page.reload()
    expect(panel.get_by_label("Each die")).to_have_value("5", **PATIENTLY)
    panel.get_by_role("button", name="Go on").click()
    expect(panel.locator(".aw-news")).to_contain_text("ogre 3 → 2")


def test_a_common_change_is_chosen_in_words_and_shows_its_formula(visit):
    form = visit("games/duel/try.html", **PHONE).locator("form[data-name=change]")
    form.locator("summary").first.tap()
    form.get_by_label("Which rule").select_option("reach")
    form.get_by_label("How").select_option("At most a number")
    expect(form).to_contain_text("Its formula is min(as_written, …)")
    form.get_by_label("The number").fill("2")
    form.get_by_role("button", name="Try it").tap()
    expect(form).to_contain_text("Reach is the usual answer, but at most 2.", **PATIENTLY)
    expect(form.locator(".aw-copyable")).to_contain_text('to = "min(as_written, 2)"')
