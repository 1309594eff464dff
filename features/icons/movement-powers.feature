Feature: Movement powers in a chase

  A hero who flies or runs can race a vehicle, with the level of that power as their Speed. One power may have an edge
  over another, which is a bonus to Speed or Coordination once a turn.

  Rule: Without a vehicle, the level of the power is the Speed
    > Characters with an appropriate movement power can take part
    > -- icons, Note: Chases Without A Vehicle

    > We suggest using the level of the movement power as the Speed
    > -- icons, Note: Chases Without A Vehicle

    The book only suggests this, and we follow the suggestion once the GM has let the hero in.

    Scenario: A level 7 flyer gains two zones a round on a Chaser of Speed 5
      Given a hero with a level 7 movement power
      And the GM lets them join the chase
      And the Chaser moves at Speed 5
      When they flee by that power
      And the chase begins
      And the Escapee tries to get away, with a margin of 0
      Then the gap is 4 zones

    Scenario: The same flyer runs down an Escapee of Speed 5
      Given a hero with a level 7 movement power
      And the GM lets them join the chase
      And the Escapee moves at Speed 5
      When they give chase by that power
      And the chase begins
      And the Escapee tries to get away, with a margin of 0
      Then the Escapee is caught

    Scenario: The GM has the first word and the last
      > at the GM’s discretion
      > -- icons, Note: Chases Without A Vehicle

      Given a hero with a level 7 movement power
      Then the speed without vehicle is up to the GM because whether this power can join the chase
      Given the GM keeps them out of the chase
      Then the speed without vehicle is illegal because out of the chase

  Rule: One power can have the edge over another
    > Sometimes one power will have an advantage
    > -- icons, Optional: Relative Effectiveness of Powers

    The chart of bonuses is lost, so a table must write its own. We give the bonus only to the side that the chart
    favours. The charts in these scenarios are made up.

    Scenario: Nobody knows what Flight is worth against Burrow
      Given a hero pits Flight against Burrow
      Then the relative bonus is unspecified until the table sets the bonus chart

    Scenario: A table's own chart helps one side only
      Given the table sets the bonus chart to [(power Flight, over Burrow, bonus 2)]
      And a hero pits Flight against Burrow
      Then the relative bonus is 2
      Given a hero pits Burrow against Flight
      Then the relative bonus is 0

    Scenario Outline: Between equal Speeds, an edge of 2 is worth two zones to whichever side has it
      > a bonus available to the Chaser or Escapee
      > -- icons, Optional: Relative Effectiveness of Powers

      Given the table sets the bonus chart to [(power Flight, over Burrow, bonus 2)]
      And a hero pits Flight against Burrow
      And they start the turn with Speed 4 and Coordination 3
      And the <other> moves at Speed 4
      And the Chaser is 5 zones behind
      And the Escapee's Get Away has a margin of 0
      When they put the bonus on Speed
      And they <move> at this turn's Speed
      Then a Get Away leaves <gap> zones between them

      Examples:
        | move       | other   | gap |
        | flee       | Chaser  | 7   |
        | give chase | Escapee | 3   |

    Scenario Outline: Put on Coordination, the edge tips an even test to whichever side has it
      Given the table sets the bonus chart to [(power Flight, over Burrow, bonus 2)]
      And a hero pits Flight against Burrow
      And they start the turn with Speed 4 and Coordination 3
      And the <other> coordination is 3
      And the dice show 0
      When they put the bonus on Coordination
      And they <move> with this turn's Coordination
      Then the Get Away test is <margin>

      Examples:
        | move       | other   | margin |
        | flee       | Chaser  | 2      |
        | give chase | Escapee | -2     |

  Rule: The edge goes on Speed or Coordination, once a turn
    > can be used once each turn
    > -- icons, Optional: Relative Effectiveness of Powers

    > a bonus to Speed or Coordination
    > -- icons, Optional: Relative Effectiveness of Powers

    The side chooses afresh each turn, and the whole bonus goes to one score.

    Scenario Outline: Having raised one score, the hero cannot raise the other
      Given the table sets the bonus chart to [(power Flight, over Burrow, bonus 2)]
      And a hero pits Flight against Burrow
      And they start the turn with Speed 4 and Coordination 3
      When they put the bonus on <first>
      Then their Speed this turn is <speed>
      And their Coordination this turn is <coordination>
      When they put the bonus on <second>
      Then that is illegal because already been used

      Examples:
        | first        | speed | coordination | second       |
        | Speed        | 6     | 3            | Coordination |
        | Coordination | 4     | 5            | Speed        |

    Scenario: The next turn brings the bonus back
      Given the table sets the bonus chart to [(power Flight, over Burrow, bonus 2)]
      And a hero pits Flight against Burrow
      And they start the turn with Speed 4 and Coordination 3
      When they put the bonus on Speed
      Then their Speed this turn is 6
      When they start the next turn with Speed 4 and Coordination 3
      And they put the bonus on Coordination
      Then their Speed this turn is 4
      And their Coordination this turn is 5
