Feature: Wrecked at zero

  Scenario: A van's last point of health is its last
    When a new class 3 vehicle sets out
    And it takes 9 damage
    Then it still runs
    When it takes 1 damage
    Then it is a wreck
