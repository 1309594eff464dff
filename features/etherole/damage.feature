Feature: Damage and destruction
  Damage adds up, and a vehicle that has taken more than its health is a wreck. A wreck does nothing more, and the GM
  says who lives through it.

  @topic-wrecks
  Rule: A vehicle is destroyed by more damage than its health
    > When a vehicle takes damage exceeding its maximum health
    > -- etherole, Vehicle Destruction

    > is effectively destroyed
    > -- etherole, Vehicle Destruction

    As printed, a vehicle on exactly 0 health still runs. The other reading calls it a wreck.

    Scenario: A van survives ten damage and not eleven
      Given 10 damage against a maximum health of 10
      Then the vehicle holds together
      Given 11 damage against a maximum health of 10
      Then that destroys the vehicle

    Scenario: A van runs on with no health left, until it takes one more point
      Given a vehicle with 10 health and 3 damage
      When it takes 7 damage
      Then it has 0 health left
      And it still runs
      When it takes 1 more damage
      Then it is a wreck

    Scenario: Read the other way, ten damage wrecks the van
      Given we read the breaking point as at zero
      And 9 damage against a maximum health of 10
      Then the vehicle holds together
      Given 10 damage against a maximum health of 10
      Then that destroys the vehicle

    Scenario: No health left does not mean destroyed
      Then it is not always true that a vehicle with no health left is destroyed
      And the smallest counterexample is damage 1, max health 1

  @topic-wrecks
  Rule: Damage adds up
    > When a vehicle takes damage exceeding its maximum health
    > -- etherole, Vehicle Destruction

    The words could mean one great hit. We count all the damage that has not been mended.

    Scenario: Two hits of five make a wreck of a car
      When a new class 2 vehicle sets out
      And it takes 5 damage
      Then it still runs
      When it takes 5 damage
      Then it carries 10 damage
      And it is a wreck

    Scenario: Read as one hit, the car shrugs off any hit under ten
      Given we read the fatal damage as one hit
      When a new class 2 vehicle sets out
      And it takes 9 damage
      And it takes 9 damage
      Then it still runs
      When it takes 10 damage
      Then it is a wreck

  @topic-wrecks
  Rule: A wreck does nothing more
    > vehicle ceases all operations
    > -- etherole, Vehicle Destruction

    The book does not say whether a wreck goes on moving. We read it as stopped.

    Scenario: A wrecked car cannot drive, dodge, fire or burn fuel
      Given a class 2 design for ground
      And a rider aboard a vehicle that is under way
      And Mental 3 and Pilot 4
      When the player adds a melee weapon of rating 1
      And it is fuelled
      And it takes 9 damage
      Then it functions on the ground
      And it can parry
      When it takes 1 damage
      Then it does not function on the ground
      And it cannot parry
      And the pilot may not fire on a target ahead
      And the dodge pool is illegal because the vehicle is a wreck
      When the vehicle moves
      Then that is illegal because the vehicle is a wreck
      When the vehicle spends 1 Energy
      Then that is illegal because the vehicle is a wreck

    Scenario: A wreck comes to a stop, and whoever lives can step out of it
      Given a class 2 vehicle
      And a rider aboard a vehicle that is under way
      When the vehicle moves
      And it takes 9 damage
      Then the vehicle is still moving
      When it takes 1 damage
      Then the vehicle has stopped
      When the rider steps out
      Then the rider is on foot
      And the rider has come 2 spaces

    Scenario: Read as coasting, a wreck can be left only by bailing out
      Given we read the wreck motion as coasting
      And a class 2 vehicle
      And a rider aboard a vehicle that is under way
      When the vehicle moves
      And it takes 10 damage
      Then the vehicle is still moving
      When the rider steps out
      Then that is illegal because the only way out of a moving vehicle is to bail out

    Scenario: Nothing that anyone does gets a wreck going
      Then it is always true that a wreck goes no further, and neither gains nor spends Energy

  Rule: Wounds bring penalties, from a table that is elsewhere
    Vehicles use the same penalties as characters, and this page does not list them.

    Scenario: A damaged van has no known penalty
      When a new class 3 vehicle sets out
      And its wounds are reckoned
      Then its wound penalty is 0
      When it takes 4 damage
      And its wounds are reckoned
      Then that is unspecified because the book does not give the wound penalties

  @topic-wrecks
  Rule: The GM says who survives a wreck
    > GM must rule on whether or not any passengers could have lived
    > -- etherole, Survivors

    No roll or table decides it, and not even an escape pod is a guarantee.

    Scenario: Survival is in doubt only once the car is destroyed
      Given a class 2 vehicle
      When it takes 9 damage
      Then the vehicle holds together
      And those aboard survive
      When it takes 1 damage
      Then that destroys the vehicle
      And the survival is up to the GM
