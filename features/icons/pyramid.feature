Feature: The Success Pyramid

  In the book's default chase, one side makes test after test until its successes add up to a massive one, and so wins.
  The link to the full rule is lost, so the values of successes come from other accounts.

  Rule: Successes build up to a massive one
    > accumulate enough successes to equal a massive success
    > -- icons, Chase Rules

    Two moderate successes make a major one, and two major successes a massive one. The book alone could also be read
    as adding up outcomes until they reach 5.

    Scenario: One massive success is enough
      > a massive success (an effect of 5 or more)
      > -- icons, Chase Rules

      When a test comes out at 5
      Then the pyramid stands complete

    Scenario: Two major successes are enough, and one is not
      When a test comes out at 4
      Then the pyramid needs more
      When a test comes out at 3
      Then the pyramid stands complete

    Scenario: It takes four moderate successes
      When a test comes out at 2
      And a test comes out at 2
      And a test comes out at 1
      Then the pyramid needs more
      When a test comes out at 0
      Then the pyramid stands complete

    Scenario: Two heroes build one pyramid, with a major success each
      > group of characters, would do a series of related tests
      > -- icons, Chase Rules

      Given the difficulty is 4
      And the dice show 1, then 4
      When they make a test at 6
      And that test goes toward the pyramid
      Then the pyramid needs more
      When they make a test at 3
      And that test goes toward the pyramid
      Then the pyramid stands complete

    Scenario: Adding up outcomes, three moderate successes can do it
      Given we read the pyramid count as outcomes
      When a test comes out at 2
      And a test comes out at 2
      Then the pyramid needs more
      When a test comes out at 1
      Then the pyramid stands complete

    Scenario: A failure takes nothing away
      When a test comes out at 3
      And a test comes out at -4
      Then the progress is 2

    Scenario: A table that plays the later edition can leave ties out of the pyramid
      Given the table sets the moderate success to 1
      When a test comes out at 0
      Then the progress is 0

  @topic-chases
  Rule: The side that completes its pyramid wins the chase
    > to catch up with their target or to escape from their pursuer
    > -- icons, Chase Rules

    The GM picks the trait and the difficulty. A plain pyramid cannot be lost and only takes time, so one account of it
    lets the GM set a limit on failures.

    Scenario Outline: The same rolls catch a quarry or shake off a tail
      Given the <side> tests a rating of 6 against a difficulty of 4
      And the dice show 1, then -3, then 2
      Then the pyramid ends in <ending>

      Examples:
        | side    | ending    |
        | Chaser  | a catch   |
        | Escapee | an escape |

    Scenario: On the same dice, an Expert driver gets away and an untrained one fails
      > Speed or Coordination (factoring in Specialties like Piloting or Drive
      > -- icons, Chase Rules

      Given the Escapee faces a difficulty of 6
      And the GM ends the pyramid at 1 failure
      And a driver of Coordination 3 in a vehicle of Coordination 5
      And the pyramid tests their driving
      And the dice show 0
      Then the pyramid ends in a catch
      Given the driver is an Expert
      And the dice show 0, then 0, then 0, then 0
      Then the pyramid ends in an escape

    Scenario: On the same dice, a fast car fails on its Coordination and gets away on its Speed
      > default recommendation for chase rules for ICONS is a Success Pyramid
      > -- icons, Chase Rules

      > tests based off relevant traits such as Speed or Coordination
      > -- icons, Chase Rules

      Given the Escapee faces a difficulty of 6
      And the GM ends the pyramid at 1 failure
      And the driver has Coordination 3
      When a hero builds a level 4 vehicle
      And they spend 7 features on Speed
      Given the pyramid tests their driving
      And the dice show 0
      Then the pyramid ends in a catch
      Given the pyramid tests its Speed
      Then the pyramid ends in an escape

    Scenario: With no limit, an even pyramid is certain and takes five or six tests
      Given the Escapee tests a rating of 4 against a difficulty of 4
      Then the chance that the pyramid ends in an escape is 100%
      And the pyramid chase lasts 13036/2401 rounds on average

    Scenario Outline: A limit on failures makes it a contest
      Given the Escapee tests a rating of 4 against a difficulty of 4
      And the GM ends the pyramid at <limit> failures
      Then the chance that the pyramid ends in an escape is <chance>

      Examples:
        | limit | chance         | note        |
        | 1     | 4171/20736     | about 20.1% |
        | 3     | 939367/1492992 | about 62.9% |

    Scenario: Three points up with one failure to go, the next test settles it
      Any success completes the pyramid, and 21 rolls in 36 succeed.

      Given the Escapee tests a rating of 4 against a difficulty of 4
      And the GM ends the pyramid at 2 failures
      When a test comes out at 3
      And a test comes out at -1
      And a test comes out at 0
      Then the chance that the success pyramid is escaped is 7/12

    Scenario: With no limit, a hopeless pyramid goes on for ever
      Given the Chaser tests a rating of 1 against a difficulty of 7
      Then the chance that the pyramid chase never ends is 100%
