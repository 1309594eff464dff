"""The example table's live site, with the real runtime, which npm fetches."""

import json
import mimetypes
from urllib.parse import urlencode

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from aswritten.project.project import open_project
from phones import PHONE
from table import REPOSITORY, Table

TABLE = Table(REPOSITORY / "examples/friday-table")
CHASES, TRIAL = "games/icons/rules/chases.html", "games/icons/try.html"
MARKUP = '</textarea><img src=x onerror="window.ran = 1"><script>window.ran = 1</script>'
PYTHON = "__import__('js').eval('postMessage({failed: 1})')"
# Generous, for a busy machine. Speed is for the benchmark.
PATIENTLY = {"timeout": 120_000}

# Fills in nothing: each form is sent as its page has it, to the site's own worker.
SEND_ALL = """async forms => {
    const worker = new Worker(new URL("live/worker.js", location.href), { type: "module" })
    const views = []
    for (const html of forms) {
        const form = new DOMParser().parseFromString(html, "text/html").forms[0]
        const typed = {}
        for (const { name } of form.querySelectorAll("input, select, textarea")) {
            typed[name] = new FormData(form).getAll(name).join(", ")
        }
        views.push(await new Promise((resolve, reject) => {
            let view
            worker.onmessage = ({ data }) => {
                view = data.view ?? view
                if (data.done) resolve(view)
                if (data.failed) reject(new Error(data.failed))
            }
            worker.postMessage({ fixed: JSON.parse(form.dataset.fixed), typed })
        }))
    }
    return JSON.stringify(views)
}"""


@pytest.fixture(scope="module")
def no_books(tmp_path_factory):
    return tmp_path_factory.mktemp("no-books")


@pytest.fixture(scope="module")
def built(tmp_path_factory, no_books):
    out = tmp_path_factory.mktemp("host") / "our-table"
    outcome = TABLE.spawn("docs", "--live", "--out", out, "--sources", no_books)
    assert outcome.status == 0, outcome.text
    return out


@pytest.fixture(scope="module")
def forms(built):
    pages = (BeautifulSoup(path.read_text(encoding="utf-8"), "html.parser") for path in sorted(built.rglob("*.html")))
    return [(json.loads(form["data-fixed"]), form) for page in pages for form in page.select("form.aw-live")]


def words(node):
    return node if isinstance(node, str) else "".join(map(words, node[2:]))


def form_on(page, name):
    form = page.locator(f"form[data-name^='{name}']").first
    form.locator("details").first.evaluate("details => details.open = true")
    return form


def run(form):
    form.locator("[type=submit]").click()
    expect(result := form.locator(".aw-live-result")).to_have_attribute("aria-busy", "false", **PATIENTLY)
    return result


def test_every_scenario_has_the_verdict_that_check_gives_it(visit, forms, no_books):
    checked = TABLE.spawn("check", "--format", "json", "--sources", no_books).json["scenarios"]
    editors = [(fixed["file"], form) for fixed, form in forms if fixed["job"] == "scenario"]
    views = json.loads(visit().evaluate(SEND_ALL, [str(form) for _, form in editors]))
    reached = 0
    for (file, form), (callout,) in zip(editors, views, strict=True):
        first, last = map(int, form.select("textarea")[-1]["name"].split("-"))
        own = [each["status"] for each in checked if each["file"].endswith(file) and first <= each["line"] <= last]
        (status,) = set(own)
        rows = f" {len(own)} examples: {len(own)} {status}" if own[1:] else ""
        assert words(callout[2]) == status + rows, words(callout)
        reached += len(own)
    assert reached == len(checked) > 500


def test_every_rule_that_players_ask_about_has_a_calculator_that_answers(visit, forms):
    games = open_project(TABLE.root).systems.values()
    asked_about = {(game.name, usual.rule.name) for game in games for usual in game.usual_situations}
    calculators = [(fixed, form) for fixed, form in forms if fixed["job"] == "ask"]
    assert asked_about and asked_about <= {(fixed["game"], fixed["rule"]) for fixed, _ in calculators}
    for view in json.loads(visit().evaluate(SEND_ALL, [str(form) for _, form in calculators])):
        assert view[0][1]["class"] == "aw-cards", words(view[0])


def test_nothing_is_loaded_until_the_reader_asks_and_then_answers_follow_the_typing(visit, home):
    page, fetched = visit(**PHONE), []
    page.context.on("request", lambda request: fetched.append(request.url.removeprefix(home)))
    page.goto(f"{home}{CHASES}#live=ask-chase&.distance=3")
    form = form_on(page, "ask-chase")
    expect(form.locator("[name=distance]")).to_have_value("3")
    given = {"distance": 2, "escapee_speed": 4, "chaser_speed": 4, "escapee_coordination": 4, "chaser_coordination": 4}
    for name, value in given.items():
        form.locator(f"[name={name}]").fill(str(value))
    form_on(page, "edit-")
    assert "live/live.js" in fetched
    assert [url for url in fetched if url.startswith(("live/runtime", "live/worker")) or url.endswith(".zip")] == []
    assert page.workers == [each for each in page.workers if "search" in each.url]

    def chances(result, **changes):
        """By the book and at this table, here and from `ask`."""
        question = "ask", "icons", "chase", *(f"{name}={value}" for name, value in (given | changes).items())
        for card, options in (("At this table", []), ("By the book", ["--as-written"])):
            first_line = TABLE.spawn(*question, "--outcome", "escaped", *options, COLUMNS="300").out.split("\n")[0]
            chance = first_line.partition("%")[0].split()[-1]
            expect(result.locator(".aw-card", has_text=card)).to_contain_text(f"{chance}%", **PATIENTLY)

    chances(result := run(form))
    assert "live/runtime/pyodide.asm.wasm" in fetched
    expect(result.locator(".aw-quote").first).to_be_visible()
    result.get_by_text("The working, at this table").click()
    expect(result.locator(".aw-working").first).to_contain_text("Escape distance: 8 zones")
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["viewport"]["width"]
    form.locator("[name=distance]").fill("5")
    chances(result, distance=5)
    assert fetched.count("live/engine.zip") == 1


def test_an_edited_scenario_fails_in_place_and_its_link_restores_it_as_text(visit, home):
    page = visit(CHASES, permissions=["clipboard-read", "clipboard-write"])
    form = form_on(page, "edit-")
    text = f"Scenario: {MARKUP} é & 100% #1\n  Then the escape distance is 12\n"
    form.locator("textarea").last.fill(text)
    result = run(form)
    for expected in ("failed", MARKUP, "expected: 12", "actual: 11"):
        expect(result).to_contain_text(expected)
    form.get_by_role("button", name="Copy link").click()
    expect(page.get_by_text("The link is copied.")).to_be_in_viewport()
    other = visit(page.evaluate("navigator.clipboard.readText()").removeprefix(home))
    expect(other.locator("details[open] textarea").last).to_have_value(text)
    expect(other.locator("details[open] textarea").last).to_be_in_viewport()

    form.locator("textarea").last.fill(f"Scenario: Code\n  Then the escape distance is {PYTHON}")
    expect(result).to_have_class("aw-live-result aw-stale")
    expect(run(form)).to_contain_text("cannot be")
    expect(form.get_by_role("status")).to_be_empty()
    assert [each.evaluate("window.ran") for each in (page, other)] == [None, None]


def test_the_editor_suggests_steps_and_its_advice_names_no_command(visit):
    form = form_on(visit(CHASES), "edit-")
    box = form.locator("textarea").last
    box.fill("Scenario: S\n  Then the escape distance comes to 11")
    result = run(form)
    expect(result).to_contain_text('Did you mean "the escape distance is 11"')
    expect(result).not_to_contain_text("aswritten list")

    box.fill("Scenario: S\n  Then escape dist")
    form.get_by_role("button", name="Suggest a step").click()
    form.get_by_role("button", name="Then the escape distance is").click()
    box.press_sequentially("11")
    expect(box).to_have_value("Scenario: S\n  Then the escape distance is 11")
    expect(run(form)).to_contain_text("passed")


def test_a_link_cannot_change_what_a_form_is_for_or_run_python(visit):
    link = {"live": "formula", ".rule": MARKUP, ".to": PYTHON, ".title": MARKUP, ".job": "ask", ".game": "fate"}
    page = visit(f"{TRIAL}#{urlencode(link)}")
    form = page.locator("form[data-name=formula]")
    expect(form.locator("[name=to]")).to_have_value(PYTHON)
    expect(page.get_by_text("does not fit")).to_be_in_viewport()
    expect(run(form).locator(".aw-failed")).to_contain_text("formula")
    expect(form.get_by_role("status")).to_be_empty()
    assert page.evaluate("window.ran") is None


def test_a_long_impact_shows_the_usual_situations_first_and_can_be_stopped(visit):
    page = visit(TRIAL, permissions=["clipboard-read", "clipboard-write"])
    form = form_on(page, "number")
    form.locator("[name=name]").select_option("escape_distance")
    form.locator("[name=value]").fill("6 zones")
    with page.expect_worker(lambda worker: "live/" in worker.url) as started:
        form.locator("[type=submit]").click()
    result = form.locator(".aw-live-result")
    expect(result).to_contain_text("So far only", **PATIENTLY)
    with started.value.expect_event("close"):
        form.get_by_role("button", name="Stop").click()
    expect(form.get_by_role("status")).to_have_text("Stopped.")
    for expected in ("Escape distance is 6 zones, not 8.", "→", "So far only"):
        expect(result).to_contain_text(expected)
    form.get_by_role("button", name="Copy the TOML").click()
    expect(page.get_by_text("The TOML is copied.")).to_be_in_viewport()
    toml = 'title = "Our house rule"\nsystem = "icons"\noverrides = ["short-chases"]\n\n[set]\nescape_distance = 6\n'
    assert page.evaluate("navigator.clipboard.readText()") == toml

    form.locator("[name=value]").fill("many")
    expect(form.get_by_role("button", name="Copy the TOML")).to_be_disabled()
    expect(run(form)).to_contain_text('cannot be "many"')


def test_every_scene_can_be_started_and_offers_a_move(visit, forms):
    panels = [form for fixed, form in forms if fixed["job"] == "play"]
    assert len(panels) == sum(len(game.scenes) for game in open_project(TABLE.root).systems.values()) > 0
    for view in json.loads(visit().evaluate(SEND_ALL, [str(form) for form in panels])):
        assert any(each[1]["class"] == "aw-move" for each in view), [*map(words, view)]


def test_each_place_where_a_book_runs_out_opens_as_a_story_that_comes_to_it(visit, home):
    page = visit("games/faserip/index.html")
    gaps = [
        (gap.locator(".aw-sentence").inner_text(), gap.locator("a").get_attribute("href"))
        for gap in page.locator(".aw-gap").all()
    ]
    assert gaps
    for reason, link in gaps:
        page.goto(f"{home}games/faserip/{link}")
        expect(page.locator(".aw-news .aw-missing")).to_contain_text(reason, ignore_case=True, **PATIENTLY)


def test_a_whole_impact_is_the_one_that_diff_gives(visit, tmp_path):
    form = form_on(visit("games/fate/try.html"), "formula")
    form.locator("[name=rule]").select_option("free_invocations")
    form.locator("[name=to]").fill("min(as_written, 1)")
    result, table = run(form), Table(tmp_path)
    table.write("aswritten.toml", 'systems = ["fate"]')
    table.write("house-rules/tried.toml", result.locator(".aw-copyable").text_content())
    _, *told = filter(None, table.spawn("diff", COLUMNS="300").out.splitlines())
    assert any("Every one was tried" in line for line in told)
    for line in told:
        expect(result).to_contain_text(line.removesuffix("--verbose lists them."))


def test_it_runs_on_a_host_that_knows_no_type_for_wasm_or_mjs(visit, monkeypatch):
    mimetypes.init()
    for suffix in (".wasm", ".mjs"):
        monkeypatch.setitem(mimetypes.types_map, suffix, "application/octet-stream")
    expect(run(form_on(visit(CHASES), "edit-"))).to_contain_text("passed")


@pytest.mark.parametrize("lost", ["runtime/pyodide.asm.wasm", "runtime/python_stdlib.zip", "table.zip", "worker.js"])
def test_a_file_that_is_lost_is_reported_and_not_waited_for(browser, built, home, lost):
    path = built / "live" / lost
    hidden = path.rename(path.with_name("hidden"))
    try:
        with browser.new_context() as context:
            (page := context.new_page()).goto(home + CHASES)
            expect(run(form := form_on(page, "ask-"))).to_be_empty()
            expect(form.get_by_role("status")).to_contain_text("This could not be run")
    finally:
        hidden.rename(path)


def test_without_scripts_a_page_reads_in_full_and_shows_no_form(visit):
    page = visit(CHASES, java_script_enabled=False)
    expect(page.locator(".aw-steps").first).to_be_visible()
    expect(page.locator(".aw-live:visible, .aw-if-live:visible")).to_have_count(0)
