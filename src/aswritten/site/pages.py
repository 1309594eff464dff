"""Which pages there are, the address of each, and the menu that leads to them."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from aswritten.core.system import System
from aswritten.project.cache import Cache
from aswritten.site.addresses import Addresses, safe_slug
from aswritten.site.annotated_book import Part
from aswritten.site.contents import Chapter, Contents, Game
from aswritten.site.escaping import as_title
from aswritten.site.navigation import Entry, Link, Section
from aswritten.site.publication import Publication
from aswritten.site.templating import environment
from aswritten.values.plain_data import SystemRef


@dataclass(frozen=True)
class Page:
    """A page to render. Its template gets `subject` under its own name, so chapter.md.jinja gets `chapter`."""

    title: str
    template: str
    subject: object
    game: System | SystemRef | None = None


@dataclass(frozen=True)
class Pages:
    """`markdown` has the text of each file. `made_from` has the file that shows each feature and house rule.

    `games` has the title of the game that a page is about.
    """

    markdown: Mapping[str, str]
    games: Mapping[str, str]
    menu: Sequence[Entry]
    made_from: Mapping[Path, str]


def write_pages(publication: Publication, cache: Cache) -> Pages:
    """Every address is settled first, so any page can link to any other."""
    plan = _Plan(Contents(publication))
    templates = environment(plan.contents, plan.addresses, cache)

    def text_of(address: str, page: Page) -> str:
        given = {"here": address, "title": page.title, page.template: page.subject}
        text = templates.get_template(f"{page.template}.md.jinja").render(given)
        faults = plan.contents.faults_touching(page.game.name if page.game else None)
        return text + templates.get_template("parts/left_out.jinja").render(here=address, faults=faults)

    files = {f"{address}.md": text_of(address, page) for address, page in plan.pages.items()}
    games = {f"{address}.md": page.game.title for address, page in plan.pages.items() if page.game}
    shown: dict[Path, Hashable] = {path: path for path in publication.set_aside}
    shown |= {path: rule for rule in publication.house_rules for path in (rule.path, rule.ref.impact_path)}
    shown |= {feature.path: feature for feature in publication.report.features if feature in plan.addresses}
    return Pages(files, games, plan.menu, {path: f"{plan.addresses[thing]}.md" for path, thing in shown.items()})


class _Plan:
    def __init__(self, contents: Contents) -> None:
        self.contents = contents
        self.addresses = Addresses()
        self.pages: dict[str, Page] = {}
        self._unplaced_books = dict(contents.books)
        self.menu: list[Entry] = [
            self._add("home", "index", Page("Home", "home", None)),
            Section("House rules", [*self._house_rules()]),
            *(Section(game.system.title, [*self._game(game)]) for game in contents.games),
            Section("Side by side", [*self._topics()]),
            self._add("credits", "credits", Page("Credits", "credits", None)),
        ]

    def _add(self, thing: Hashable, address: str, page: Page) -> Link:
        address = self.addresses.put(thing, address)
        self.pages[address] = page
        return Link(page.title, f"{address}.md")

    def _anchor(self, thing: Hashable, page: Hashable, name: str) -> None:
        self.addresses.put(thing, f"{self.addresses[page]}#{safe_slug(name)}")

    def _game(self, game: Game) -> Iterator[Entry]:
        system = game.system
        folder = self.addresses.put(("folder", system), f"games/{safe_slug(system.name)}")
        yield self._add(system, f"{folder}/index", Page(system.title, "game", game, system))
        of_the_book = [chapter for chapter in game.chapters if not chapter.feature.house_rule]
        yield Section("The rules", [self._chapter(chapter, f"{folder}/rules") for chapter in of_the_book])
        for source in game.books:
            # A book that two games quote is listed under the first.
            if parts := self._unplaced_books.pop(source, None):
                title = self.contents.publication.books[source].about.title
                yield self._book("The annotated book" if len(game.books) == 1 else title, parts)
        if self.contents.publication.live_files:
            if scenes := self.contents.at_table(system.name).scenes:
                yield self._add(("play", system.name), f"{folder}/play", Page("Play it", "play", system, system))
            for scene in scenes.values():
                self._anchor(scene, ("play", system.name), scene.name)
            yield self._add(("trial", system.name), f"{folder}/try", Page("Try a house rule", "trial", system, system))
        if system.rulings:
            yield self._add(("rulings", system), f"{folder}/rulings", Page("Rulings", "rulings", game, system))
        if game.errata:
            yield self._add(("errata", system), f"{folder}/errata", Page("Errata", "errata", game, system))
        yield self._add(("reference", system), f"{folder}/reference", Page("Reference", "reference", game, system))
        for rule in system.rules.values():
            self._anchor(rule, ("rulings" if rule.kind == "ruling" else "reference", system), rule.name)

    def _chapter(self, chapter: Chapter, folder: str) -> Link:
        feature = chapter.feature
        page = Page(chapter.scope.name, "chapter", chapter, feature.system)
        link = self._add(feature, f"{folder}/{safe_slug(feature.path.stem)}", page)
        for described, _ in feature.scopes():
            if described is not feature:
                self._anchor(described, feature, described.name or "scenarios")
        return link

    def _book(self, title: str, parts: Sequence[Part]) -> Entry:
        links = []
        for part in parts:
            name = title if len(parts) == 1 else f"From {part.passages[0].heading}"
            address = f"books/{safe_slug(part.coverage.source)}"
            links.append(self._add(part, address, Page(name, "part", part)))
            for passage in part.passages:
                self._anchor(passage, part, passage.heading)
                for sentence in passage.sentences:
                    self._anchor((part.coverage.source, sentence.id), part, f"sentence {sentence.id}")
        return links[0] if len(links) == 1 else Section(title, links)

    def _house_rules(self) -> Iterator[Entry]:
        house_rules, set_aside = self.contents.house_rules, self.contents.publication.set_aside
        if not (house_rules or self.contents.house_problems or set_aside):
            return
        yield self._add("house rules", "house-rules/index", Page("House rules", "house_rules", house_rules))
        yield self._add("handout", "house-rules/handout", Page("Handout", "handout", house_rules))
        for shown in house_rules:
            rule = shown.rule
            page = Page(rule.title or rule.name, "house_rule", shown, rule.system)
            yield self._add(rule, f"house-rules/{safe_slug(rule.name)}", page)
            for added in rule.additions.rules:
                self._anchor(added, rule, f"rule {added.name}")
        for path in set_aside:
            yield self._add(path, f"house-rules/{safe_slug(path.stem)}", Page(as_title(path.stem), "set_aside", path))
        chapters = [chapter for shown in house_rules for chapter in shown.chapters]
        yield Section("Their scenarios", [self._chapter(chapter, "house-rules/scenarios") for chapter in chapters])

    def _topics(self) -> Iterator[Entry]:
        topics = self.contents.topics
        if topics:
            yield self._add("topics", "topics/index", Page("Side by side", "topics", topics))
        for name, games in topics.items():
            yield self._add(("topic", name), f"topics/{safe_slug(name)}", Page(as_title(name), "topic", games))
