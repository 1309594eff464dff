"""The main paths in Firefox, through WebDriver. Firefox and geckodriver must be on PATH."""

import shutil

import pytest
from selenium.webdriver import Firefox, FirefoxOptions, FirefoxService, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait


@pytest.fixture(scope="module")
def built(duel_site):
    return duel_site


@pytest.fixture(scope="module")
def firefox():
    program, driver = shutil.which("firefox-esr") or shutil.which("firefox"), shutil.which("geckodriver")
    assert program and driver, "Install Firefox and geckodriver."
    options = FirefoxOptions()
    options.binary_location = program
    options.add_argument("--headless")
    with Firefox(options, FirefoxService(driver)) as opened:
        opened.set_window_size(1400, 900)
        yield opened


def find(firefox, path):
    """Waits until it is shown."""
    return WebDriverWait(firefox, 60, ignored_exceptions=[Exception]).until(
        lambda _: next(each for each in firefox.find_elements(By.XPATH, path) if each.is_displayed())
    )


def press(firefox, words):
    button = find(firefox, f"//*[self::button or self::summary or self::a][normalize-space() = '{words}']")
    firefox.execute_script("arguments[0].scrollIntoView({block: 'center'})", button)
    button.click()


def shows(firefox, words):
    return find(firefox, f"//*[text()[contains(., '{words}')]]")


def test_a_rule_is_found_by_search_and_its_scenario_is_edited_and_run(firefox, home):
    firefox.get(home)
    find(firefox, "//input[@name = 'query']").send_keys("duel blow")
    find(firefox, "//a[contains(@class, 'md-search-result__link')][contains(@href, 'fighting')]").click()
    press(firefox, "Edit and run")
    find(firefox, "//textarea").send_keys("0")
    press(firefox, "Run")
    assert "10" in find(firefox, "//div[contains(@class, 'aw-callout aw-failed')]").text


def test_a_calculator_answers_at_this_table_and_by_the_book(firefox, home):
    firefox.get(f"{home}games/duel/index.html")
    press(firefox, "Work it out")
    # With a potion, the book's hero wins 25 fights in 27.
    assert "92.6%" in find(firefox, "//div[@class = 'aw-card'][contains(., 'By the book')]").text


def test_a_scene_is_played_and_its_address_restores_it(firefox, home):
    firefox.get(f"{home}games/duel/play.html")
    find(firefox, "//input[@name = 'own dice']").click()
    press(firefox, "New game")
    press(firefox, "The hero strikes")
    find(firefox, "//input[@name = 'each die 1']").send_keys("6", Keys.ENTER)
    shows(firefox, "It is over: won.")
    address = firefox.current_url
    firefox.get(home)
    firefox.get(address)
    assert shows(firefox, "Rolled d6").text == "Rolled d6: 6."


def test_a_house_rule_is_tried(firefox, home):
    firefox.get(f"{home}games/duel/try.html")
    find(firefox, "//input[@name = 'value']").send_keys("5", Keys.ENTER)
    assert shows(firefox, "Hit on is 5").text == "Hit on is 5, not 3."
