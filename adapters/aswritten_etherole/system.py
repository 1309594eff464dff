from typing import Annotated

from aswritten import Interval, Scene, System

VehicleClass = Annotated[int, Interval(ge=1, le=9)]

# A quote that names a stat, a defence or a mod is taken from the section above that heading.
STATS, DEFENCES, OPTIONAL = "Vehicle Stats Table", "Vehicle Defenses", "Optional Vehicle Mods"
EJECTION = "Escape/Ejection System"

etherole = System("etherole", "Etherole")

# It has no ending: people still have to get out of a wreck, and the GM may allow salvage.
life = Scene(etherole, "life", "One vehicle and those aboard it, from purchase to wreck.")
