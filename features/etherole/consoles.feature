Feature: The Exploding Consoles plugin
  With this plugin, an enemy may aim at the station that a player character mans. The character takes half of what the
  console takes, and all that it cannot absorb.

  Rule: The stations of player characters become targets
    > may not be targeted … (unless the exploding consoles plugin is being used)
    > -- etherole, Vehicle Defenses

    The rule on defences suggests that this plugin exposes the people aboard. The plugin exposes only stations, and we
    follow it. A hit on a station does nothing to the hull.

    Scenario: An enemy can aim at a player character's station, and no other
      > station manned by a player character counts as a subsystem
      > -- etherole, Sub-Plugin: Exploding Consoles

      > subsystems may be targeted by enemies
      > -- etherole, Sub-Plugin: Exploding Consoles

      Given the table plays with Useful Crew
      Then the enemy may not target a player station
      Given the table plays with Exploding Consoles
      Then the enemy may target a player station
      But the enemy may not target anyone else's station
      And the enemy may not target an occupant

    Scenario: Read broadly, the enemy can aim at anyone
      Given we read the console targets as occupants too
      Then the enemy may not target an occupant
      Given the table plays with Exploding Consoles
      Then the enemy may target an occupant

  Rule: The vehicle's defence covers its stations
    > has the full benefit of the vehicles defense rolls by the pilot
    > -- etherole, Sub-Plugin: Exploding Consoles

    Aiming at a station does not get round the pilot or the Armor.

    Scenario: A station is as hard to hit as the car around it
      Given Mental 3 and Pilot 4
      And the pilot has Close Combat 0
      And a vehicle with Armor 1 and Maneuverability +3
      When the pilot chooses to dodge
      Then the console pool is illegal because a station can be attacked only under Exploding Consoles
      Given the table plays with Exploding Consoles
      Then a station is defended by 11 dice

  Rule: A console has as much health as its operator
    > subsystem has a health maximum equal to the character manning it
    > -- etherole, Sub-Plugin: Exploding Consoles

    We take that to mean the operator's maximum, however hurt they are.

    Scenario: A wounded operator has a sound console
      Given an operator with 7 health who has taken 3 damage
      Then the console has 7 health

    Scenario: Read as current health, the console weakens with them
      Given we read the operator health as current
      And an operator with 7 health who has taken 3 damage
      Then the console has 4 health

  Rule: The operator takes half of what the console takes
    > character manning the subsystem takes half the damage
    > -- etherole, Sub-Plugin: Exploding Consoles

    The book does not say how to round, and we round down.

    Scenario Outline: An odd point is dropped
      Given a console with 7 health is hit for <hit>
      Then the operator takes <damage> damage

      Examples:
        | hit | damage |
        | 1   | 0      |
        | 4   | 2      |
        | 7   | 3      |

    Scenario: A gunner takes 3 of the 6 damage to a sound station
      Given a character with 10 health is manning a station
      And the table plays with Exploding Consoles
      When the station takes 6 damage
      Then the operator takes 3 damage
      Given the table plays with Useful Crew
      Then the damage to operator is illegal because only under Exploding Consoles

    Scenario: Rounded up, even a scratch gets through
      Given we read the odd point as taken
      And a console with 7 health is hit for 1
      Then the operator takes 1 damage
      Given a console with 7 health is hit for 4
      Then the operator takes 2 damage

  Rule: What a console cannot absorb goes to the operator
    > If the subsystem is destroyed
    > -- etherole, Sub-Plugin: Exploding Consoles

    > damage that overflows the subsystem’s health is applied to the character
    > -- etherole, Sub-Plugin: Exploding Consoles

    The book does not say how this combines with the operator's half. We halve what the console absorbs, and pass on the
    rest in full.

    Scenario: A hit of 4 on a console of 2 does 3
      Given a console with 2 health is hit for 4
      Then the operator takes 3 damage

    Scenario: Halving the whole hit can do more damage than was dealt
      Given we read the overflow as added to half the hit
      And a console with 2 health is hit for 6
      Then the operator takes 7 damage

    Scenario: With the overflow alone, a harder hit can hurt less
      Given we read the overflow as in place of half
      And a console with 4 health is hit for 4
      Then the operator takes 2 damage
      Given a console with 4 health is hit for 5
      Then the operator takes 1 damage

    Scenario: A harder hit never hurts less, and never by more than itself
      Then the damage to operator never falls as the hit rises
      And it is always true that an operator never takes more than the whole hit

    Scenario: Half is not the most that an operator can take
      Then it is not always true that an operator never takes more than half of a hit
      And the smallest counterexample is console health 1, hit 3
