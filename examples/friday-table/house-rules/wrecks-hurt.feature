Feature: Wrecks hurt

  Scenario: What the car cannot absorb reaches everyone in it
    Given a vehicle with Stamina 3 is hit for 8
    Then it is left with Stamina 0
    And each person inside takes 5

  Scenario: A hit that only just wrecks the car hurts nobody
    Given a vehicle with Stamina 3 is hit for 3
    Then each person inside takes 0
