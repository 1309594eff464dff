Feature: The crunchy chase, from start to finish

  The optional chase keeps one number, the distance in zones, and moves it until one side has what it wants.

  Rule: There are two sides, and they want opposite things
    > two individuals or groups, a Chaser and an Escapee
    > -- icons, Optional Extra Crunchy Chase Rules

    > The Chaser wants to catch the Escapee
    > -- icons, Optional Extra Crunchy Chase Rules

    A group counts as one side, with one Speed and one Coordination.

    Scenario: The same chase can end in a catch or an escape
      Given the Chaser is 2 zones behind
      And the Escapee has Speed 4 and the Chaser has Speed 4
      And the Escapee has Coordination 4 and the Chaser has Coordination 4
      And the dice show -2
      Then the chase is caught
      Given the dice show 5, then 5
      Then the chase is escaped

  Rule: A side that cannot take part loses without a roll
    > the party with the movement power simply escapes or catches up
    > -- icons, Optional Extra Crunchy Chase Rules

    The GM judges whether a side has a reasonable way to take part. If neither has, the book gives no result.

    Scenario Outline: Whoever can move gets their wish
      Given the Chaser has <chaser> to take part
      And the Escapee has <escapee> to take part
      Then the uncontested chase is <ending>

      Examples:
        | chaser | escapee | ending       | note                |
        | a way  | no way  | caught       |                     |
        | no way | a way   | escaped      |                     |
        | a way  | a way   | none         | the chase is played |
        | no way | no way  | up to the GM |                     |

  Rule: A chase starts one to three zones apart
    > determine the starting distance in zones
    > -- icons, Optional Extra Crunchy Chase Rules

    > a base of 2
    > -- icons, Optional Extra Crunchy Chase Rules

    > Add 1 if the Chaser was monologuing
    > -- icons, Optional Extra Crunchy Chase Rules

    > Subtract 1 if the Escapee was distracted
    > -- icons, Optional Extra Crunchy Chase Rules

    The GM says who is hindered. A side is hindered or it is not: a Chaser who is both monologuing and blinded still
    gives away one zone, since anything more would break the printed range.

    Scenario Outline: A hindrance is worth one zone, and two cancel out
      Given the Chaser starts <chaser>
      And the Escapee starts <escapee>
      Then the chase starts at <zones> zones

      Examples:
        | chaser   | escapee  | zones |
        | ready    | ready    | 2     |
        | hindered | ready    | 3     |
        | ready    | hindered | 1     |
        | hindered | hindered | 2     |

    Scenario: The start never leaves the printed range
      > a result from 1 to 3
      > -- icons, Optional Extra Crunchy Chase Rules

      Then the starting distance is always between 1 and 3

  @topic-chases
  Rule: The Escapee is away at eleven zones
    > increase the distance to 11 “zones”
    > -- icons, Optional Extra Crunchy Chase Rules

    The number is printed four times, once as the goal and once under each action. We treat it as one number.

    Scenario Outline: Ten zones are not enough
      Given the Chaser is <zones> zones behind
      Then the ending by distance is <ending>

      Examples:
        | zones | ending  |
        | 10    | none    |
        | 11    | escaped |
        | 12    | escaped |

    Scenario: Nothing but the distance makes an escape
      Then it is always true that the Escapee is away at the escape distance and never before

    Scenario: A chase that starts at the escape distance is over before it begins
      Given the table sets the escape distance to 3
      And the Chaser is 3 zones behind
      And the Escapee has Speed 1 and the Chaser has Speed 10
      And the Escapee has Coordination 1 and the Chaser has Coordination 10
      Then the chase is escaped

  Rule: The Escapee is caught at no distance
    > wants to catch the Escapee
    > -- icons, Optional Extra Crunchy Chase Rules

    The book says when the Escapee is away, and never when the Escapee is caught. We end the chase at 0 zones or fewer.
    Letting the distance run on below 0 is not offered as a reading, since it would put the Chaser in front.

    Scenario: One zone is still a lead, and none is a catch
      Given an Escapee of Speed 3 is 2 zones ahead of a Chaser of Speed 4
      When the Escapee tries to get away, with a margin of 0
      Then the gap is 1 zone
      And the chase goes on
      When the Escapee tries to get away, with a margin of 0
      Then the gap is 0 zones
      And the Escapee is caught

    Scenario: A Chaser who overshoots has made the catch, and does not become the quarry
      > no question as to who is chasing who
      > -- icons, Optional Extra Crunchy Chase Rules

      Given an Escapee of Speed 1 is 1 zone ahead of a Chaser of Speed 3
      When the Escapee tries to get away, with a margin of 0
      Then the gap is -1 zones
      And the Escapee is caught
      When the Chaser attacks
      Then that is illegal because already over

    Scenario: Read the other way, the Chaser only draws level
      Given we read the zero distance as alongside
      And an Escapee of Speed 1 is 1 zone ahead of a Chaser of Speed 3
      When the Escapee tries to get away, with a margin of 0
      Then the gap is 0 zones
      And the chase goes on

    Scenario: With no catch, an Escapee who is evenly matched always gets away in the end
      Given we read the zero distance as alongside
      And the Chaser is 2 zones behind
      And the Escapee has Speed 4 and the Chaser has Speed 4
      And the Escapee has Coordination 4 and the Chaser has Coordination 4
      Then the chance that the chase is escaped is 100%

    Scenario: The printed sums can give a distance below nothing
      Given the margin is 0
      Then it is not always true that the distance after get away is at least 0
      And the smallest counterexample is distance 1, escapee speed 1, chaser speed 3

  @topic-chases
  Rule: A chase between equals favours the Chaser
    > The goal of the Escapee is to increase the distance
    > -- icons, Optional Extra Crunchy Chase Rules

    The start is two zones from a catch and nine from an escape. These are the exact odds when the Escapee tries to Get
    Away every round, each on one die less another, and nobody attacks.

    Scenario: Fewer than one Escapee in four gets away from an equal
      Given the Chaser is 2 zones behind
      And the Escapee has Speed 4 and the Chaser has Speed 4
      And the Escapee has Coordination 4 and the Chaser has Coordination 4
      Then the chance that the chase is escaped is 3284513/14175717
      And the chance that the chase never ends is 0

    Scenario: Two good rolls carry the Escapee from two zones to eleven
      Given the Chaser is 2 zones behind
      And the Escapee has Speed 4 and the Chaser has Speed 4
      And the Escapee has Coordination 4 and the Chaser has Coordination 4
      And the dice show 5, then 4
      Then the chase is escaped

    Scenario Outline: One point of Speed or Coordination turns the odds around
      Given the Chaser is 2 zones behind
      And the Escapee has Speed <speed> and the Chaser has Speed 4
      And the Escapee has Coordination <coordination> and the Chaser has Coordination 4
      Then the chance that the chase is escaped is <chance>

      Examples:
        | speed | coordination | chance      |
        | 5     | 4            | about 63.7% |
        | 4     | 5            | about 63.7% |
        | 3     | 4            | about 2.1%  |

  Rule: A change to Speed lasts one round
    > subtractions to speed are only for that round
    > -- icons, Optional Extra Crunchy Chase Rules

    Every action starts again from the Speeds on the character sheets.

    Scenario: A burst of speed is gone by the next round
      Given an Escapee of Speed 4 is 2 zones ahead of a Chaser of Speed 4
      When the Escapee tries to get away, with a margin of 3
      Then the gap is 5 zones
      When the Escapee tries to get away, with a margin of 0
      Then the gap is 5 zones

    Scenario: No run of actions leaves a mark on either Speed
      Then it is always true that a chase keeps the Speeds that it began with, and stops once it is over

  Rule: Each action moves the distance
    > actions during a panel in a chase
    > -- icons, Optional Extra Crunchy Chase Rules

    The book gives no turn order, and speaks of panels, rounds and turns without telling them apart. Every action
    applies both Speeds, so when both sides act we move the distance twice.

    Scenario: A Get Away gains one zone, and then the Chaser's attack gives up three
      Given the Escapee has Speed 5 and the Chaser has Speed 4
      And the margin is 0
      And the Chaser is 2 zones behind
      Then the distance after both act is 6

    Scenario: Read as one move, the Escapee's better Speed counts once
      Given the Escapee has Speed 5 and the Chaser has Speed 4
      And the margin is 0
      And we read the busy round as one move
      And the Chaser is 2 zones behind
      Then the distance after both act is 5

    Scenario: The Chaser has no shot at an Escapee who is already away
      Given the Escapee has Speed 5 and the Chaser has Speed 4
      And the margin is 0
      And the Chaser is 10 zones behind
      Then the distance after both act is 11
