from aswritten import System

faserip = System("faserip", "FASERIP")
