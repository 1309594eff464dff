Feature: Whole journeys

  Each story follows one vehicle from move to move. Its speed, its height and the FEATs that it owes carry over, so no
  step can contradict an earlier one. Each move is a round, with any FEAT that it calls for, and so is each try at
  regaining control.

  Scenario: A getaway car speeds into a bend, skids and recovers
    Speeding makes the FEAT yellow, which takes 76 on Good. One failed retry costs the car a rank of speed.

    Given a Road vehicle
    And its listed Speed is Good
    And a driver with Excellent Agility
    And a car with Good Control
    And it stands still
    When it accelerates
    And it accelerates
    Then it moves 4 areas
    And no Control FEAT is needed
    When it is pushed past its Speed
    Then it moves 5 areas
    When the car turns through 30 degrees
    Then a Control FEAT is needed
    Given the dice show 75, then 60, then 60
    When the driver rolls the FEAT that is owed
    Then it goes out of control
    When the driver tries to regain control
    Then it is left moving at Good
    When the driver tries to regain control
    Then it stays under control

  Scenario: A journey can start from a rank of speed, in a car whose Speed is given in areas
    On land, Typical is 3 areas a round and Good is 4. Full throttle adds 2, but stops at the listed Speed.

    Given a Road vehicle
    And the safe areas are 4
    And it is moving at Typical
    When it accelerates
    Then it moves 4 areas

  Scenario: A car rolls for one Sudden Stop before it makes another
    Given a Road vehicle
    And it is doing 8 areas a round
    When it makes a Sudden Stop
    And it makes a Sudden Stop
    Then that is illegal because must first roll the FEAT
    When the driver passes the FEAT
    And it makes a Sudden Stop
    Then it moves 2 areas

  Scenario: A Sudden Stop from above the listed Speed is rolled as speeding, and the next FEAT is not
    Yellow takes 76 on Good, and green takes 46.

    Given a Road vehicle
    And its listed Speed is Good
    And it is doing 5 areas a round
    And a driver with Good Agility
    And a car with Good Control
    When it makes a Sudden Stop
    Then the chance that the control roll is true is 25%
    When the driver passes the FEAT
    And the car leaves the road
    Then the chance that the control roll is true is 55%

  Scenario: Read harshly, a speeding car rolls every round until it slows down
    Given we read the speeding risk as every round
    And a Road vehicle
    And its listed Speed is Good
    And it is doing 4 areas a round
    When it is pushed past its Speed
    And the driver passes the FEAT
    And it holds its course
    Then the driver owes a FEAT
    When the driver passes the FEAT
    And it brakes
    Then the driver owes no FEAT

  Scenario: A driver who pulls up from Remarkable is at rest in three rounds, and goes no further
    Given a Road vehicle
    And its listed Speed is Remarkable
    And it is doing 6 areas a round
    And a driver with Good Agility
    And a car with Good Control
    And the driver is pulling up for good
    Then the journey lasts 3 rounds on average
    When it brakes
    And it brakes
    And it brakes
    And it accelerates
    Then that is illegal because already over

  Scenario: A runaway at Poor is at rest in two rounds or three
    A try that passes leaves a round of braking. One that fails leaves Feeble, where the next try passes and needs that
    round too, or fails and ends the skid. So it takes 3 rounds with a chance of 45% × 55%, and otherwise 2.

    Given a Road vehicle
    And its listed Speed is Good
    And it is doing 2 areas a round
    And a driver with Good Agility
    And a car with Good Control
    And the car has gone out of control
    And the driver is pulling up for good
    Then the chance that the journey ends within 2 rounds is 75.25%

  Scenario: A light plane climbs too steeply, spins, pulls out and comes home
    Given the table sets the flyer floors.good to 8
    And a parked plane with Good Speed
    And a pilot with Good Agility
    And a craft with Excellent Control
    When the plane speeds up
    And the plane speeds up
    And the plane takes off
    And the plane climbs 4 floors over 4 areas
    Then the pilot owes no FEAT
    When the plane climbs 8 floors over 1 area
    Then the pilot owes a FEAT
    Given the dice show 45, then 75, then 76
    When the pilot rolls the FEAT that is owed
    Then the plane is falling
    When the plane lands
    Then that is illegal because the plane is falling
    When the pilot tries to regain control
    Then the plane is 8 floors up
    When the pilot tries to regain control
    And the plane dives 4 floors over 4 areas
    And the plane dives 4 floors over 4 areas
    And the plane lands
    Then the plane has touched down
    And the pilot owes no FEAT

  Scenario: A plane lands too fast and skids down the runway
    Six areas are Remarkable on land, and a failed retry brings that down to Excellent.

    Given a plane with Good Speed, flying at 6 areas a round
    And a pilot with Good Agility
    And a craft with Good Control
    And the dice show 45, then 45, then 46
    When the plane lands
    And the pilot rolls the FEAT that is owed
    Then the pilot has lost control
    When the plane takes off
    Then that is illegal because out of control
    When the pilot tries to regain control
    Then the plane moves 5 areas
    When the pilot tries to regain control
    And the plane slows down
    Then the plane moves 3 areas

  Scenario: A plane that turned freely on the runway must roll for the same turn in the air
    Given a plane with Good Speed, taxiing at 4 areas a round
    Then a turn of 45 degrees needs no FEAT
    And it can lift off
    When the plane turns through 45 degrees
    And the plane takes off
    Then it counts as moving at Poor
    When the plane turns through 45 degrees
    Then the pilot owes a FEAT

  Scenario: A speeding plane banks, and three times in four it falls
    Given a plane with Good Speed, flying at 8 areas a round
    And the plane is 40 floors up
    And a pilot with Good Agility
    And a craft with Good Control
    When the plane is pushed past its Speed
    Then the plane moves 10 areas
    When the plane turns through 10 degrees
    And the pilot rolls the FEAT that is owed
    Then the chance that the plane is falling is 75%

  Scenario: A pilot who spins twelve floors up has two tries before the ground
    Each try takes yellow, which fails 75 times in 100, and each failure costs 8 floors.

    Given a plane with Good Speed, flying at 8 areas a round
    And the plane is 12 floors up
    And the plane has gone out of control
    And a pilot with Good Agility
    And a craft with Good Control
    And the dice show 75, then 75
    When the pilot tries to regain control
    Then the plane is 4 floors up
    When the pilot tries to regain control
    Then that is unspecified because hits the ground

  Scenario: The book does not say whether a runaway can brake
    Given a Road vehicle
    And it is doing 4 areas a round
    And the driver has failed the FEAT
    When it brakes
    Then that is unspecified because out of control

  Scenario: A plane that lands too fast needs its FEAT before it brakes
    Given a plane with Good Speed, flying at 6 areas a round
    Then no Control FEAT is needed
    When the plane lands
    Then a Control FEAT is needed
    When it brakes
    Then that is illegal because the FEAT that is owed
