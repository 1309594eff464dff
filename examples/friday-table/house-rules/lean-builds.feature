Feature: Lean builds

  Scenario: A level 4 vehicle tops out at Speed 8
    When a hero builds a level 4 vehicle
    And they spend 4 features on Speed
    Then it has Speed 8
    When they spend 1 feature on Speed
    Then that is illegal because that many features
