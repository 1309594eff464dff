Feature: Risky Tricks

  Scenario: A Trick lost by two costs two zones
    Given an Escapee of Speed 4 is 5 zones ahead of a Chaser of Speed 4
    When the Escapee tries a level 5 Trick, with a margin of -2
    Then the gap is 3 zones

  Scenario: A Trick that works is as good as ever
    Given an Escapee of Speed 4 is 2 zones ahead of a Chaser of Speed 4
    When the Escapee tries a level 5 Trick, with a margin of 1
    Then the gap is 7 zones

  Scenario: Between equals, Tricks alone are no longer a certain escape
    Given the Chaser is 2 zones behind
    And the Escapee has Speed 5 and the Chaser has Speed 5
    And the Escapee's power is level 5 and the Chaser has Coordination 5
    Then the chance that the chase of tricks is escaped is between 40% and 60%
