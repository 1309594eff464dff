Feature: Climbs and dives

  Rule: An aircraft climbs as a flying character does

    The rules for flying characters are not on the page, and we have found no copy of their rate of climb.

    Scenario: How far a jet can climb is for the table to supply
      Given its listed Speed is Shift X
      Then the greatest climb is unspecified until the table sets the flyer floors.shift x
      Given the table sets the flyer floors.shift x to 50
      Then the greatest climb is 50

  Rule: More floors than areas needs a FEAT
    > "floors" climbed or descended are greater than the forward areas moved
    > -- faserip, Air Vehicle Ascent & Descent

    We compare the two counts as they stand, going up or down. An area is nearly nine floors wide, so this makes quite a
    shallow slope count as steep.

    @worked-example
    Scenario: A jet standing on its tail needs a FEAT
      > climbing 50 floors in a single turn without any "forward" movement
      > -- faserip, Air Vehicle Ascent & Descent

      > A Control FEAT is required for the pilot
      > -- faserip, Air Vehicle Ascent & Descent

      Given it gains 50 floors over 0 areas
      Then the slope needs a FEAT

    Scenario: A floor for each area is safe, and one more is not
      Given it gains 5 floors over 5 areas
      Then the slope needs no FEAT
      Given it gains 6 floors over 5 areas
      Then the slope needs a FEAT

    Scenario: A dive is judged as a climb is
      Given the forward areas are 5
      Then it is always true that a dive needs a FEAT just when the same climb does
      Given the floors gained are -6
      Then the slope needs a FEAT

    Scenario: Level flight never needs a FEAT
      Given the floors gained are 0
      Then the need for a slope FEAT is always false

    Scenario: Even one floor needs a FEAT from a hover
      Given the floors gained are 1
      Then it is not always true that the need for a slope FEAT is false
      And the smallest counterexample is forward areas 0

    Scenario Outline: Measured in feet, only a slope past 45 degrees is steep
      Given we read the steepness as by distance
      And it gains <floors> floors over <areas> areas
      Then the slope needs <a or no> FEAT

      Examples:
        | floors | areas | a or no | why                      |
        | 2      | 1     | no      | 30 feet up, 132 forward  |
        | 44     | 5     | no      | 660 feet up, 660 forward |
        | 53     | 6     | a       | 795 feet up, 792 forward |

  @topic-wrecks
  Rule: A failed climb or dive becomes a fall
    > going into a fall until control is regained
    > -- faserip, Air Vehicle Ascent & Descent

    The rule reads as if the fall were immediate, but the example waits for the round to end, and we follow the example.
    The page gives no way to recover; one fan's summary asks for a yellow FEAT at the least.

    @worked-example
    Scenario: The jet finishes its climb and then spins
      > a falling spin starting at the end of that round
      > -- faserip, Air Vehicle Ascent & Descent

      Given the pilot has failed the FEAT
      Then it is not falling yet
      But it ends the round falling

    Scenario: Read the other way, the jet drops as the FEAT fails
      Given we read the fall start as at once
      And the pilot has failed the FEAT
      Then it is already falling

    Scenario: An aircraft falls until the pilot rolls yellow
      Given a pilot with Excellent Agility
      And a craft with Excellent Control
      And the dice show 70, then 71
      When the GM names the colour
      And the pilot tries to pull out
      And the pilot rolls for control
      Then it ends the round falling
      When the pilot rolls for control
      Then it ends the round flying

    Scenario: A red FEAT gets no easier in a spin
      Given the GM asks for a red FEAT
      Then the pull out colour is red

  Rule: An aircraft falls at its own speed
    > for downward movement, speed is considered to be speed of the aircraft
    > -- faserip, Air Vehicle Ascent & Descent

    We apply this to every fall, at a floor for each area. It could instead cover dives alone, and leave a stalled climb
    to fall as a character does.

    Scenario: A jet that stalls at 50 areas drops 50 floors a round
      Given it is doing 50 areas a round
      Then it drops 50 floors in round 1 of the fall
      And it drops 50 floors in round 5 of the fall

    Scenario: By this reading a hovering craft does not drop at all
      Given it stands still
      Then it drops 0 floors in round 1 of the fall

    Scenario: If only dives are meant, a stalled jet gathers speed slowly
      Given we read the downward movement as dives only
      And it is doing 50 areas a round
      Then it drops 3 floors in round 1 of the fall
      And it drops 6 floors in round 2 of the fall
      And it drops 10 floors in round 3 of the fall
      And it drops 20 floors in round 4 of the fall
      And it drops 20 floors in round 5 of the fall
      Given it was diving
      Then it drops 50 floors in round 1 of the fall
