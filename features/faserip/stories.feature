Feature: Whole journeys

  Each story follows one vehicle from move to move. Its speed, its height and the FEATs that it owes carry over, so no
  step can contradict an earlier one.

  Scenario: A getaway car speeds into a bend, skids and recovers
    Speeding makes the FEAT yellow, which takes 76 on Good. One failed retry costs the car a rank of speed.

    Given a Road vehicle
    And its listed Speed is Good
    And a driver with Excellent Agility
    And a car with Good Control
    And it stands still
    And it turns through 30 degrees
    When it accelerates
    And it accelerates
    Then it moves 4 areas
    And no Control FEAT is needed
    When it is pushed past its Speed
    Then it moves 5 areas
    And a Control FEAT is needed
    Given the dice show 75, then 60, then 60
    When the driver fights for control
    Then it goes out of control
    When the driver fights for control
    And it careers on for a round
    Then it is left moving at Good
    When the driver fights for control
    Then it stays under control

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
