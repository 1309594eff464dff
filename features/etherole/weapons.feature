Feature: Weapons and targets

  Rule: Mounted weapons fire in every direction but inwards
    Facing never matters, and the pilot can shoot as well as steer.

    Scenario: The pilot fires all round
      > operate the vehicle’s mounted weaponry
      > -- etherole, Vehicles In Combat

      > treated as if they were omni-directional
      > -- etherole, Armed

      Then the pilot may fire on a target ahead
      And the pilot may fire on a target alongside
      And the pilot may fire on a target behind

    Scenario: Nobody can turn the guns on a boarder
      > cannot direct its mounted weapons to fire on a character
      > -- etherole, Internal Vehicle Combat

      Then the pilot may not fire on a target inside
      And a passenger may not fire on a target inside

  Rule: A passenger can use the weapons, with or without the crew plugin
    > used by the pilot, or by a passenger, or both
    > -- etherole, Armed

    > may fire the vehicle’s mounted weapons
    > -- etherole, Plugin: Useful Passengers/Crew

    The Armed mod allows it outright, yet the plugin lists it as one of its own benefits. We take the plugin to add only
    the gunner's powers.

    Scenario: A passenger mans the gun in any game
      Then a passenger may fire on a target ahead

    Scenario: Read the other way, a passenger needs the plugin to fire
      Given we read the passenger gunnery as with the plugin
      Then a passenger may not fire on a target ahead
      Given the table plays with Useful Crew
      Then a passenger may fire on a target ahead

  Rule: A vehicle shelters those inside it from attackers outside
    > Pilots and passengers may not be targeted directly by attacks
    > -- etherole, Vehicle Defenses

    The ban is absolute as printed, but the book also has boarders fight the passengers. We lift it for an attacker who
    is aboard.

    Scenario: A sniper has to shoot the car
      > must simply target the vehicle
      > -- etherole, Vehicle Defenses

      Then the enemy may target the vehicle
      But the enemy may not target an occupant

    Scenario: A boarder can strike the pilot
      > a battle within a vehicles internal volume
      > -- etherole, Internal Vehicle Combat

      > may have to fight passengers
      > -- etherole, Boarding Actions

      Given the enemy has come aboard
      Then the enemy may target an occupant

    Scenario: Read literally, a boarder can strike nobody
      Given we read the shelter as from everyone
      And the enemy has come aboard
      Then the enemy may not target an occupant
