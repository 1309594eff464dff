from aswritten import System

icons = System("icons", "ICONS")
