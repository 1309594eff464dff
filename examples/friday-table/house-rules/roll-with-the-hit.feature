Feature: Roll with the hit

  Scenario: A motorcycle soaks as well as it dodges
    Given Mental 3 and Pilot 4
    And a vehicle with Armor 0 and Maneuverability +6
    Then it soaks with 13 dice
    And it dodges with 13 dice

  Scenario: A battleship has no dice left to soak with
    Given Mental 3 and Pilot 4
    And a vehicle with Armor 2 and Maneuverability -10
    Then it soaks with 0 dice
