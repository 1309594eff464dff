Feature: Riding along and parking

  Rule: Everyone aboard moves with the vehicle
    > get moved automatically when the vehicle moves
    > -- etherole, Passengers

    It takes no action of theirs, and it stops when they get out.

    Scenario: A van carries its rider until they step out
      Given a rider aboard a vehicle that is under way
      When the vehicle moves at Speed 3
      Then the rider has come 3 spaces
      When the pilot parks
      And the rider steps out
      And the vehicle moves at Speed 3
      Then the vehicle has come 6 spaces
      But the rider has come 3 spaces

  Rule: Passengers move for free
    > don’t ever have to spend energy on movement
    > -- etherole, Passengers

    The wording is absolute, so we apply it even to walking about inside. It does not cover the pilot.

    Scenario: Only a passenger's movement is known to be free
      Given the character is a passenger
      Then the movement energy is 0
      Given the character is the pilot
      Then the movement energy is unspecified because general combat rules

  Rule: The pilot parks, and then anyone can step out
    > a Complex Action undertaken by the pilot
    > -- etherole, Parking

    > after parking is a simple action
    > -- etherole, Parking

    This is the way out that needs no roll.

    Scenario: Parking is complex and leaving is simple
      Then parking takes the pilot a complex action
      And leaving a parked vehicle takes a simple action

    Scenario: A passenger has to wait for the pilot to stop
      Given a rider aboard a vehicle that is under way
      When the rider steps out
      Then that is illegal because bail out
      When a passenger parks
      Then that is illegal because only the pilot
      When the pilot parks
      And the rider steps out
      Then the rider is on foot
      When the rider steps out
      Then that is illegal because already got out
