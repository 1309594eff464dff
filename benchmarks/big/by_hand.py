"""skirmish.toml as a plain simulation, which prints the party's chance: `python -m by_hand PLAYS`."""

import random
import sys

PARTY = [(6, 14, 2, 8), (5, 11, 1, 8), (3, 9, 0, 6)]
BAND = [(4, 12, 0, 6)] * 4


class Fighter:
    def __init__(self, hp, strength, armor, weapon):
        self.hp, self.strength, self.armor, self.weapon, self.standing = hp, strength, armor, weapon, True


def strike(attacker, victim):
    damage = max(0, random.randint(1, attacker.weapon) - victim.armor)
    if damage > victim.hp:
        victim.strength = max(0, victim.strength - (damage - victim.hp))
        victim.standing = random.randint(1, 20) <= victim.strength
    victim.hp = max(0, victim.hp - damage)


def is_won():
    party, band = [Fighter(*each) for each in PARTY], [Fighter(*each) for each in BAND]
    while True:
        for attackers, victims in ((party, band), (band, party)):
            victim = next(each for each in victims if each.standing)
            for attacker in attackers:
                if attacker.standing and victim.standing:
                    strike(attacker, victim)
            if not any(each.standing for each in victims):
                return victims is band


plays = int(sys.argv[1])
print(sum(is_won() for _ in range(plays)) / plays)
