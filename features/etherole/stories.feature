Feature: Whole stories
  Each story follows one vehicle from the day that it is bought. Its stats, its mods and its damage carry from each step
  to the next, and six-sided dice stand in for the die that the book never names.

  Scenario: A van is bought, fuelled, driven, shot at, parked and repaired
    The van costs 3, its Armor 2 and Extra Fuel 2. The mod that lends it a car's Maneuverability of +3 costs 2 more.

    Given the player invests 9 points
    And a class 3 design for ground
    When the player adds armor of rating 2
    And the player adds Extra Fuel
    And the player adds Maneuverability 1
    Then 0 points are left
    Given Mental 3 and Pilot 4
    And a rider aboard a vehicle that is under way
    When it is fuelled
    And the vehicle moves
    And the vehicle spends 2 Energy
    Then the vehicle has come 3 spaces
    And the vehicle has 4 Energy left
    And it dodges with 12 dice
    Given the attacker is of Size 2
    Then it soaks with 9 dice
    And its Soak is flawless
    When it takes 7 damage
    And the pilot parks
    And the rider steps out
    And it is repaired for 4 days
    Then the rider is on foot
    And it carries 3 damage
    And it still runs

  Scenario: A passenger jumps from a stolen car, which drives on without them
    Four dice against the car's five land safely half the time.

    Given the table sets the die size to 6
    And the table sets the hit number to 4
    And a class 2 design for ground
    And a rider aboard a vehicle that is under way
    And Physical 1 and Mobility 3
    And the jumper has Speed 1
    When the vehicle moves
    And the rider bails out
    And the vehicle moves
    Then the chance that the rider is hurt is 1/2
    And the rider has come 2 spaces
    But the vehicle has come 4 spaces

  Scenario: A fighter is shot down, and its pilot ejects in the enemy's turn
    Given a class 3 design for air
    And a rider aboard a vehicle that is under way
    And the rider is the pilot
    When the player adds a ranged weapon of rating 4
    And the player adds Ejection System
    And it takes 6 damage
    Then the pilot may fire on a target behind
    When it takes 5 damage
    Then it is a wreck
    And the pilot may not fire on a target behind
    And the survival is up to the GM
    Given it is someone else's turn
    When the rider ejects
    Then the rider is on foot
    And the jumper is safe from the hazard
    When it is repaired for 30 days
    Then that is up to the GM because the GM says whether anything can be salvaged

  Scenario: A smuggler's boat is too slow to outrun anyone, and has no lifeboat
    Extra Passengers gives the skiff a speedboat's 15 seats, but not its Speed.

    Given a class 2 design for water
    And a rider aboard a vehicle that is under way
    When the player adds Extra Passengers 1
    And the player adds Efficient
    Given 10 seats kept for passengers
    Then it has room for 50 tons of cargo
    And fuel does not matter in a chase
    And the pilot may not fire on a target behind
    When the vehicle moves at Speed 3
    Then that is illegal because the vehicle has only Speed 2
    When the rider ejects
    Then that is illegal because the vehicle has no ejection system

  Scenario: A rider abandons a motorcycle at full tilt, and the book loses track of it
    Given the table sets the die size to 6
    And the table sets the hit number to 4
    And a class 1 vehicle
    And a rider aboard a vehicle that is under way
    And the rider is the pilot
    And Physical 3 and Mobility 3
    And the jumper has Speed 1
    And the dice show -2
    When the rider bails out
    Then the rider is hurt
    When the vehicle moves
    Then that is unspecified because the book does not say what a vehicle does once its pilot has left
