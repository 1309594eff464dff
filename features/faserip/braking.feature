Feature: Braking and Sudden Stops

  A vehicle can shed 2 ranks of speed a round with no roll. A Sudden Stop sheds 3, and needs a Control FEAT.

  Rule: Normal braking sheds two ranks a round
    > vehicle may drop … by 2 ranks each round until Shift0 is reached
    > -- faserip, Speed

    It needs no roll. A vehicle ends each round of braking at the full areas of its new rank.

    @worked-example
    Scenario: A car at Good slows to Poor, and stops a round later
      > vehicle moving at Gd speed moves 4 areas in a round
      > -- faserip, Speed

      > it may slow normally to 2 areas/round
      > -- faserip, Speed

      > come to a complete stop in the 3rd round
      > -- faserip, Speed

      Given it travels by land
      And it is doing 4 areas a round
      Then the current rank is Good
      When it brakes
      Then it moves 2 areas
      And the current rank is Poor
      When it brakes
      Then it has stopped

    Scenario: A speed between two rows brakes from the faster one
      Given it travels by air
      And it is doing 11 areas a round
      When it brakes
      Then it moves 8 areas

    Scenario Outline: An odd rank costs a whole round
      Given it is moving at <rank>
      Then it takes <rounds> rounds to stop

      Examples:
        | rank      | rounds |
        | Shift 0   | 0      |
        | Feeble    | 1      |
        | Good      | 2      |
        | Excellent | 3      |
        | Shift X   | 6      |

    Scenario: Every vehicle comes to rest on time
      Then it is always true that normal braking comes to rest in just the rounds to stop

  @erratum
  Rule: Good speed is 4 areas, not 14
    > mini-car moving at Gd speed(14 areas/round) slows to Pr
    > -- faserip, Speed

    We use: 4 areas a round.
    Evidence: Two other examples on the page give Good as 4, and at 14 it would outrun Shift X, which is 12.

    @worked-example
    Scenario: The mini-car slows from Good to Poor, and then stops
      Given it travels by land
      And it is doing 4 areas a round
      Then it counts as moving at Gd
      When it brakes
      Then it moves 2 areas
      When it brakes
      Then it has stopped

    Scenario: At 14 areas, a Good car would outrun an Excellent one
      Given the table sets the land column.good to 14
      Then it is not always true that a higher rank covers more areas
      And Excellent is worth 5 areas on land

  @topic-handling
  Rule: A Sudden Stop sheds three ranks, for a FEAT
    > may drop its speed by 3 ranks … by making a Sudden Stop
    > -- faserip, Speed

    Nothing is slower than Shift 0, so we ask for the FEAT only when a third rank is really lost. The page does not say
    how much speed a failed stop sheds.

    @worked-example
    Scenario: A Sudden Stop takes a car from 4 areas to 1
      > vehicle can slow to 1 area/round … by making a sudden stop
      > -- faserip, Speed

      Given it travels by land
      And it is doing 4 areas a round
      When it makes a Sudden Stop
      Then it moves 1 area

    Scenario: The third rank needs a FEAT, and a fourth cannot be had
      > a Sudden Stop (with the attendant Control FEAT)
      > -- faserip, Speed

      Given it is moving at Good
      And the driver sheds 2 ranks
      Then slowing so hard needs no FEAT
      Given the driver sheds 3 ranks
      Then slowing so hard needs a FEAT
      Given the driver sheds 4 ranks
      Then the slowed rank is illegal because not even a Sudden Stop

    Scenario: From Poor there is no third rank to lose
      Given it is moving at Poor
      And the driver sheds 3 ranks
      Then it slows to Shift 0
      And slowing so hard needs no FEAT

    Scenario: The speed after a failed stop is for the table to settle
      Given a Road vehicle
      And it is doing 4 areas a round
      When it makes a Sudden Stop
      And the driver fails the FEAT
      Then that is unspecified until the table sets the failed stop ranks
      Given the table sets the failed stop ranks to 2
      When the driver fails the FEAT
      Then it moves 2 areas
      And it goes out of control

    Scenario: A Sudden Stop never leaves a vehicle faster than normal braking would
      Then it is always true that a Sudden Stop that succeeds is never faster than normal braking

  @topic-wrecks
  Rule: A crash happens at the speed that is left
    > If the stop still brings it into conflict with a solid object
    > -- faserip, Speed

    Braking counts even when it comes too late. What the crash then does belongs to a section that the page lacks.

    @worked-example
    Scenario: After a Sudden Stop from Good, the car hits at Feeble
      > it will be moving at Fb speed
      > -- faserip, Speed

      Given it is moving at Gd
      And the driver sheds 3 ranks
      Then it would crash at Fb

    Scenario: After normal braking from Good, the car hits at Poor
      Given it is moving at Good
      And the driver sheds 2 ranks
      Then it would crash at Poor
