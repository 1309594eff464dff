Feature: Stories

  A vehicle is built, driven into a chase and shot at, all in one state of play. Each side takes its numbers from its
  vehicle, and a side whose vehicle is disabled is out of the chase.

  Scenario: A tuned car gets away from a monologuing villain
    Given the Escapee is driving it
    And the driver is an Expert
    And the Chaser was monologuing
    When a hero builds a level 4 vehicle
    And they spend 2 features on Speed
    And a rival builds a level 5 vehicle
    And the chase begins
    Then the gap is 3 zones
    Given the dice show 1, then 2
    When the Escapee tries to get away
    Then the margin is 2
    And the gap is 6 zones
    When the Escapee tries a Trick
    Then the margin is 1
    And the gap is 11 zones
    And the Escapee is away

  Scenario: A car that is shot to pieces leaves the chase
    Given the Escapee is driving it
    And its defensive powers stop 1 point
    And the Escapee's weapon does 0 damage and the Chaser's does 3
    When a hero builds a level 4 vehicle
    And a rival builds a level 4 vehicle
    And the chase begins
    And the Escapee tries to get away, with a margin of 0
    And the Chaser attacks and hits
    Then it has Stamina 2
    And the gap is 4 zones
    When the Escapee tries to get away, with a margin of 0
    And the Chaser attacks and hits
    Then it is disabled
    And the gap is 4 zones
    And the Escapee is caught
    When the Escapee tries to get away, with a margin of 5
    Then that is illegal because already over

  Scenario: A team runs down an armoured truck and stops it
    Given the team members give 2, 2 and 1 Determination
    And the Chaser is driving it
    And the rival's defensive powers stop 2 points
    And the Escapee's weapon does 0 damage and the Chaser's does 5
    And the GM lets the Escapee hold back
    When the team pools its Determination
    And they build the vehicle
    And a rival builds a level 4 vehicle
    And the rival spends 2 features on Stamina
    And the chase begins
    And the Chaser attacks and hits
    Then the rival's vehicle has Stamina 3
    And the gap is 3 zones
    Given the dice show 2
    When the Escapee tries a Trick
    Then the margin is 1
    And the gap is 6 zones
    When the Chaser attacks and hits
    Then the Escapee is caught

  Scenario: A wreck can neither be driven nor start a chase
    Given the driver has Coordination 3
    When a hero builds a level 4 vehicle
    Then they drive at 4
    When it is hit for 4
    Then the handling is illegal because the vehicle is disabled
    When the chase begins
    Then that is illegal because the vehicle is disabled

  Scenario: Armour turns a car that two hits would stop into one that takes four
    Given an attack does 2 damage
    When a hero builds a level 4 vehicle
    Then the hits to disable are 2
    Given its defensive powers stop 1 point
    Then the hits to disable are 4
    Given its defensive powers stop 2 points
    Then the hits to disable are none

  Scenario: A vehicle built past the usual scale races like any other
    Given the Escapee is driving it
    And the Chaser has Speed 12 and Coordination 11
    When a hero builds a level 8 vehicle
    And they spend 4 features on Speed
    And they spend 3 features on Coordination
    And the chase begins
    And the Escapee tries to get away, with a margin of 1
    Then the gap is 3 zones
    Given the dice show -2, then -1
    Then the Escapee is caught in the end

  Scenario: One Get Away between equals ends in a catch on 10 rolls in 36
    Given the Chaser is driving it
    When a hero builds a level 4 vehicle
    And a rival builds a level 4 vehicle
    And the chase begins
    And the Escapee tries to get away
    Then the chance that the Escapee is caught is 5/18

  Scenario Outline: A slow gunship has one shot at a jet, and it counts only once the jet is damaged
    Given the Escapee is driving it
    And the Escapee's weapon does 3 damage and the Chaser's does 0
    When a hero builds a level 4 vehicle
    And a rival builds a level 4 vehicle
    And the rival spends 8 features on Speed
    And the rival's vehicle is hit for <damage>
    And the chase begins
    Then the chance that the crunchy chase is escaped is <chance>

    Examples:
      | damage | chance |
      | 0      | 0%     |
      | 1      | 7/12   |

  Scenario: A chase that one side cannot join is never played
    Given the Escapee has Speed 4 and the Chaser has Speed 1
    And the Chaser has no way to take part
    When the chase begins
    Then that is illegal because settled without a roll

  Scenario: No vehicle is built once the chase is on
    Given the Escapee is driving it
    When a hero builds a level 4 vehicle
    And a rival builds a level 4 vehicle
    And the chase begins
    And a rival builds a level 9 vehicle
    Then that is illegal because already begun

  Scenario: Nor is one refitted in a chase that was joined part of the way through
    Given the Escapee is driving it
    When a hero builds a level 4 vehicle
    And a rival builds a level 4 vehicle
    Given the Chaser is 5 zones behind
    When the Escapee tries to get away, with a margin of 1
    Then the gap is 6 zones
    When they spend 1 feature on Speed
    Then that is illegal because already begun

  Scenario: The book does not say that features mend a wreck
    When a hero builds a level 4 vehicle
    And it is hit for 4
    And they spend 2 features on Stamina
    Then that is unspecified because a disabled vehicle

  Scenario: A vehicle races for neither side until the story says who drives it
    When a hero builds a level 4 vehicle
    And the chase begins
    Then that is up to the GM because nobody has said
