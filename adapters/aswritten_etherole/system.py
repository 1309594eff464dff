from aswritten import System

# A quote that names a stat, a defence or a mod is taken from the section above that heading.
STATS, DEFENCES, OPTIONAL = "Vehicle Stats Table", "Vehicle Defenses", "Optional Vehicle Mods"

etherole = System("etherole", "Etherole")
