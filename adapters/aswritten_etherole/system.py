from aswritten import System

etherole = System("etherole", "Etherole")
