Feature: The Useful Crew plugin
  With this plugin, a passenger who mans a station lends the vehicle their skills. The pilot may also call on them to
  soak or parry.

  Rule: A passenger at a station lends the vehicle their skills
    > Each character adds substantial mechanical abilities (skills & powers) to the vehicle
    > -- etherole, Plugin: Useful Passengers/Crew

    > may use their skills & powers to affect the vehicle
    > -- etherole, Plugin: Useful Passengers/Crew

    It takes the plugin, and a station to man.

    Scenario: A sneak cloaks the ship only under the plugin
      > character with the stealth skill effectively adds a cloaking device
      > -- etherole, Plugin: Useful Passengers/Crew

      Given a passenger skilled in stealth
      Then the vehicle gains nothing
      Given the table plays with Useful Crew
      Then the vehicle gains cloaking

    Scenario: A sneak cloaks the ship only from inside it
      > If the character is within the vehicle
      > -- etherole, Plugin: Useful Passengers/Crew

      Given the table plays with Useful Crew
      And a passenger skilled in stealth
      Then the vehicle gains cloaking
      Given the passenger is outside the vehicle
      Then the vehicle gains nothing

    Scenario: A passenger with no station to man adds nothing
      > If the character is … able to man their station
      > -- etherole, Plugin: Useful Passengers/Crew

      > vehicle not customized for your crew may be lacking stations & equipment
      > -- etherole, Plugin: Useful Passengers/Crew

      Given the table plays with Useful Crew
      And the passenger has no station to man
      Then the crew benefit is always nothing

    Scenario Outline: Each skill adds something of its own
      > character with the protection skill effectively adds deflector shields
      > -- etherole, Plugin: Useful Passengers/Crew

      > character with physical or spiritual awareness skills effectively adds a sensor device
      > -- etherole, Plugin: Useful Passengers/Crew

      Given the table plays with Useful Crew
      And a passenger skilled in <skill>
      Then the vehicle gains <benefit>

      Examples:
        | skill               | benefit |
        | protection          | shields |
        | physical awareness  | sensors |
        | spiritual awareness | sensors |

    Scenario: A gunner's powers need a gun
      > character with ranged combat may fire the vehicle’s mounted weapons
      > -- etherole, Plugin: Useful Passengers/Crew

      > use their special range combat powers
      > -- etherole, Plugin: Useful Passengers/Crew

      Given the table plays with Useful Crew
      And a passenger skilled in ranged combat
      And it mounts a melee weapon
      Then the vehicle gains nothing
      Given it mounts a ranged weapon
      Then the vehicle gains ranged powers
      And a passenger may fire on a target ahead

    Scenario: A duellist's powers need a melee weapon
      > character with close combat may … use their special close combat powers
      > -- etherole, Plugin: Useful Passengers/Crew

      Given the table plays with Useful Crew
      And a passenger skilled in close combat
      And a class 4 design for ground
      When the player adds a ranged weapon of rating 2
      Then the vehicle gains nothing
      When the player adds a melee weapon of rating 2
      Then the vehicle gains melee powers

    Scenario: A duellist swings the ram, once there is one
      > character with close combat may use the vehicle’s mounted melee weapon
      > -- etherole, Plugin: Useful Passengers/Crew

      Given the table plays with Useful Crew
      And a class 4 design for ground
      Then a passenger may not use a weapon on a target alongside
      When the player adds a melee weapon of rating 2
      Then a passenger may use a weapon on a target alongside

    Scenario: The GM finds a use for any other skill
      Given the table plays with Useful Crew
      And a passenger skilled in some other skill
      Then the crew benefit is up to the GM

  Rule: A passenger can soak or parry for the vehicle
    > pilot can opt to use their defense
    > -- etherole, Plugin: Useful Passengers/Crew

    > instead of his own when the vehicle is attacked
    > -- etherole, Plugin: Useful Passengers/Crew

    The plugin speaks of defences in general, but only Soak and Parry say that they can be lent. We let the pilot
    choose, and count the vehicle's Armor in place of the passenger's.

    Background:
      Given a vehicle with Armor 2 and Maneuverability -2

    Scenario: A protector soaks for the bus, under the plugin
      > If using the Useful Passengers/Crew plugin
      > -- etherole, Soak Defense Dicepool

      > passenger can utilize their Soak Defense on behalf of the vehicle
      > -- etherole, Soak Defense Dicepool

      When the pilot has a passenger soak with 8 dice
      Then that is illegal because a passenger cannot lend the vehicle that defence
      Given the table plays with Useful Crew
      When the pilot has a passenger soak with 8 dice
      Then the vehicle defends with 10 dice

    Scenario: A duellist parries for the bus, once it has a melee weapon
      > passenger can use their Parry Defense on behalf of the vehicle
      > -- etherole, Parry Defense Dicepool

      Given the table plays with Useful Crew
      When the pilot has a passenger parry with 7 dice
      Then that is illegal because a passenger cannot lend the vehicle that defence
      Given it mounts a melee weapon
      When the pilot has a passenger parry with 7 dice
      Then the vehicle defends with 9 dice

    Scenario: Without the plugin, a melee weapon does not let a passenger parry
      > If using the Useful Passengers/Crew plugin
      > -- etherole, Parry Defense Dicepool

      Given it mounts a melee weapon
      When the pilot has a passenger parry with 5 dice
      Then that is illegal because a passenger cannot lend the vehicle that defence
      Given the table plays with Useful Crew
      When the pilot has a passenger parry with 5 dice
      Then the vehicle defends with 7 dice

    Scenario: Nobody dodges for the bus but the pilot
      Given the table plays with Useful Crew
      When the pilot has a passenger dodge with 8 dice
      Then that is illegal because a passenger cannot lend the vehicle that defence

    Scenario: Read broadly, a passenger dodges too, hampered by the bus
      Given we read the lent defences as all three
      And the table plays with Useful Crew
      When the pilot has a passenger dodge with 8 dice
      Then the vehicle defends with 8 dice
