Feature: Damage and destruction

  @topic-wrecks
  Rule: A vehicle is destroyed by more damage than its health
    > takes damage exceeding its maximum health
    > -- etherole, Vehicle Destruction

    As printed, a vehicle on exactly 0 health still runs. The other reading calls it a wreck.

    Scenario: A van survives ten damage and not eleven
      Given 10 damage against a maximum health of 10
      Then the vehicle holds together
      Given 11 damage against a maximum health of 10
      Then that destroys the vehicle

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
    > When a vehicle takes damage exceeding
    > -- etherole, Vehicle Destruction

    > Vehicles have health, and take damage
    > -- etherole, Damage To Vehicles

    The words could mean one great hit. We count all the damage that has not been mended.

    Scenario: Two hits of five wreck a car
      When a new class 2 vehicle sets out
      And it takes 5 damage
      Then it still runs
      When it takes 5 damage
      Then it carries 10 damage
      And it is a wreck

    Scenario: Read as one hit, the car shrugs off anything under ten
      Given we read the fatal damage as one hit
      When a new class 2 vehicle sets out
      And it takes 9 damage
      And it takes 9 damage
      Then it still runs
      When it takes 10 damage
      Then it is a wreck

  Rule: Wounds bring penalties, from a table that is elsewhere
    Vehicles use the same penalties as characters, and this page does not list them.

    Scenario: A damaged van has no known penalty until the table supplies one
      When a new class 3 vehicle sets out
      And its wounds are reckoned
      Then its wound penalty is 0
      When it takes 4 damage
      And its wounds are reckoned
      Then that is unspecified until the table sets the wound penalties.4
      Given the table sets the wound penalties.4 to 1
      When its wounds are reckoned
      Then its wound penalty is 1

  @topic-wrecks
  Rule: The GM says who survives a wreck
    > The GM must rule on whether or not any passengers
    > -- etherole, Survivors

    No roll or table decides it, and not even an escape pod is a guarantee.

    Scenario: Survival is in doubt only once the vehicle is destroyed
      Then those aboard survive
      Given the vehicle has been wrecked
      Then whether those aboard survive is up to the GM
