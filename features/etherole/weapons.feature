Feature: Weapons and targets
  Anyone aboard can fire a mounted weapon, in any direction but inwards. An enemy outside has to aim at the vehicle, and
  not at the people in it.

  Rule: Mounted weapons fire in every direction but inwards
    Facing never matters, and the pilot can shoot as well as steer.

    Scenario: The pilot steers, and fires all round
      > pilot … can both maneuver the vehicle, and operate the vehicle’s mounted weaponry
      > -- etherole, Vehicles In Combat

      > weapons are mechanically treated as if they were omni-directional
      > -- etherole, Armed

      Given a class 3 design for ground
      And Mental 3 and Pilot 4
      When the player adds a ranged weapon of rating 2
      Then the pilot steers with 7 dice
      And the pilot may fire on a target ahead
      And the pilot may fire on a target alongside
      And the pilot may fire on a target behind

    Scenario: Nobody can turn the guns on a boarder
      > cannot direct its mounted weapons to fire … within the vehicle’s internal spaces
      > -- etherole, Internal Vehicle Combat

      Then the pilot may not fire on a target inside
      And a passenger may not fire on a target inside

  Rule: A passenger can use the weapons, with or without the crew plugin
    > may be used by the pilot, or by a passenger, or both
    > -- etherole, Armed

    > A character with ranged combat may fire the vehicle’s mounted weapons
    > -- etherole, Plugin: Useful Passengers/Crew

    The Armed mod allows it outright, yet the plugin lists it as one of its own benefits. We take the plugin to add only
    the gunner's powers.

    Scenario: A passenger mans the gun in any game, if there is a gun
      Given it mounts a ranged weapon
      Then a passenger may fire on a target ahead
      And the pilot may fire on a target ahead
      Given it is unarmed
      Then a passenger may not fire on a target ahead

    Scenario: A gunner who has got out leaves the gun to the pilot
      Given it mounts a ranged weapon
      And a rider aboard a parked vehicle
      When the rider steps out
      Then the pilot may fire on a target ahead
      Given the character is a passenger
      Then the right to fire is illegal because the passenger has left the vehicle

    Scenario: Read the other way, a passenger needs the plugin to fire
      Given we read the passenger gunnery as with the plugin
      Then a passenger may not fire on a target ahead
      Given the table plays with Useful Crew
      Then a passenger may fire on a target ahead

  Rule: A vehicle shelters those inside it from attackers outside
    > may not be targeted … (unless the exploding consoles plugin is being used)
    > -- etherole, Vehicle Defenses

    The ban is absolute as printed, but the book also has boarders fight the passengers. We lift it for an attacker who
    is aboard.

    Scenario: A sniper has to shoot the car
      > Pilots and passengers may not be targeted directly
      > -- etherole, Vehicle Defenses

      > an attacker must simply target the vehicle
      > -- etherole, Vehicle Defenses

      Then the enemy may target the vehicle
      But the enemy may not target an occupant

    Scenario: A sniper can aim at a player's station only under Exploding Consoles
      Then the enemy may not target a player station
      Given the table plays with Exploding Consoles
      Then the enemy may target a player station

    Scenario: A boarder can strike the pilot
      > possible to have a battle within a vehicles internal volume
      > -- etherole, Internal Vehicle Combat

      > may have to fight passengers within the vehicle you’ve just boarded
      > -- etherole, Boarding Actions

      Given the enemy has come aboard
      Then the enemy may target an occupant

    Scenario: Read literally, a boarder can strike nobody
      Given we read the shelter as from everyone
      And the enemy has come aboard
      Then the enemy may not target an occupant

  Rule: A rifle cannot touch a jet
    > jet at 30,000 feet cannot be engaged … with a rifle
    > -- etherole, When Combat Is Not Possible

    The book is firm about that height alone, so a lower jet is the GM's call.

    Scenario: A jet at 30,000 feet is out of the fight, unless the shooter has a power for it
      Given a jet at 29,999 feet
      Then the ability to engage is up to the GM
      Given a jet at 30,000 feet
      Then a rifle on the ground cannot engage it
      Given the shooter has an anti-air power
      Then the ability to engage is unspecified because anti-air powers are described elsewhere
