"""Whom and what a scenario can speak of in ordinary sentences, and the book's other words for them."""

from aswritten_fate.system import fate

fate.thing(
    "vehicle",
    called=[
        *("car", "sedan", "sports car", "hot rod", "truck", "pickup", "van", "motorcycle"),
        *("ship", "spaceship", "starship", "boat"),
    ],
    has={
        "vehicle.aspects": [],
        "counted_aspects": ["aspects"],
        "vehicle.rugged": ["Rugged", "aspect Rugged", "Rugged aspect"],
        "vehicle.consequences": ["consequence"],
        "role": [],
        "vehicle_grade": ["grade"],
        "stress_boxes": [],
        "need_for_repair": ["damaged"],
    },
)
fate.thing(
    "character",
    person=True,
    called=["driver", "mechanic", "thief", "buyer", "player", "owner", "PC", "hero"],
    has={
        **{name: [] for name in ("drive", "crafts", "burglary", "resources")},
        "shop": ["shop", "garage", "workshop"],
        "tools": ["tools", "right tools"],
        "session.starting_points": ["fate points"],
        "fate_points_held": ["fate points"],
        "car_thief": ["Car Thief", "Car Thief stunt"],
    },
    uses={"vehicle": ["is driving", "drives", "owns", "has", "is in", "rides", "is riding"]},
)
fate.synonyms(
    {
        "invocation": ["invoke", "invocations of vehicle aspects"],
        "pursuer": ["chaser", "one side", "one side of the chase"],
        "quarry": ["other side"],
        "motorcycle": ["motorbike"],
        "horse": ["horseback"],
        "earn": ["gain"],
        "keeps": ["has chosen to keep", "chose to keep", "chooses to keep"],
        "treats": ["has chosen to treat", "chose to treat", "chooses to treat"],
        "brings up": ["touches on"],
        "this session": ["in one session", "in the same session"],
        "begins": ["starts"],
        "add an aspect": ["add another aspect", "add a new aspect", "add one more aspect"],
        "no consequence": ["undamaged"],
    }
)
