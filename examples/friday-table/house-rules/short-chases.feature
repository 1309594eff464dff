Feature: Short chases

  Scenario: Seven zones are not enough, and eight are
    Given an Escapee of Speed 4 is 2 zones ahead of a Chaser of Speed 4
    When the Escapee tries to get away, with a margin of 5
    Then the chase goes on
    When the Escapee tries to get away, with a margin of 1
    Then the Escapee is away

  Scenario: Three Escapees in ten get away from an equal
    Given the Chaser is 2 zones behind
    And the Escapee has Speed 4 and the Chaser has Speed 4
    And the Escapee has Coordination 4 and the Chaser has Coordination 4
    Then the chance that the chase is escaped is 1201/3977
