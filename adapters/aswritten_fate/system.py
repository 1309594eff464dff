from aswritten import System

fate = System("fate", "Fate")
