Feature: The movement table

  A rank of speed is worth so many areas a round, and far more in the air than on land or water. A vehicle's current
  rank is read back from the areas that it moves.

  Rule: The type of vehicle picks the column
    > vehicles use the Land/Water column, save for GEV, Space, and Air
    > -- faserip, Speed

    > which use the Air column
    > -- faserip, Speed

    Whatever flies or hovers reads the Air column, and everything else reads Land/Water.

    Scenario Outline: At Good speed a hovercraft goes twice as far as a car
      Given a <type> vehicle
      And the rank is Good
      Then the column is <column>
      And the areas per round are <areas>

      Examples:
        | type     | column | areas |
        | Road     | land   | 4     |
        | Off-Road | land   | 4     |
        | Railed   | land   | 4     |
        | Water    | water  | 4     |
        | Sub      | water  | 4     |
        | GEV      | air    | 8     |
        | Air      | air    | 8     |
        | Space    | air    | 8     |

  Rule: Each rank is worth so many areas a round
    > the appropriate column on the movement table
    > -- faserip, Speed

    The table is not on the page, so ours comes from fan transcriptions. They agree with the four land speeds that the
    page prints correctly: Feeble, Poor, Good and Shift X.

    Scenario Outline: The air pulls further ahead as the ranks rise
      Then <rank> is worth <land> areas on land
      And <rank> is worth <air> areas in the air

      Examples:
        | rank       | land | air |
        | Shift 0    | 0    | 0   |
        | Feeble     | 1    | 2   |
        | Poor       | 2    | 4   |
        | Typical    | 3    | 6   |
        | Good       | 4    | 8   |
        | Excellent  | 5    | 10  |
        | Remarkable | 6    | 15  |
        | Incredible | 7    | 20  |
        | Amazing    | 8    | 25  |
        | Monstrous  | 9    | 30  |
        | Unearthly  | 10   | 40  |
        | Shift X    | 12   | 50  |
        | Shift Y    | 14   | 100 |
        | Shift Z    | 16   | 200 |

    Scenario Outline: The Class ranks have areas on land alone
      Then <rank> is worth <land> areas on land
      Given the rank is <rank>
      And it travels by air
      Then the areas per round are unspecified until the table sets the air column.<rank>

      Examples:
        | rank       | land |
        | Class 1000 | 32   |
        | Class 3000 | 50   |
        | Class 5000 | 100  |

    Scenario: Both columns rise with every rank
      Then it is always true that a higher rank covers more areas

  Rule: The areas moved give the current rank
    > Speed rank is … equal to the areas moved or the next highest
    > -- faserip, Speed

    A speed that matches a row has that row's rank. We give one that falls between two rows the faster rank.

    Scenario Outline: A speed between two rows rounds up
      Given it travels by <column>
      And it is doing <areas> areas a round
      Then it counts as moving at <rank>

      Examples:
        | column | areas | rank       |
        | land   | 0     | Shift 0    |
        | land   | 10    | Unearthly  |
        | land   | 11    | Shift X    |
        | land   | 12    | Shift X    |
        | air    | 1     | Feeble     |
        | air    | 15    | Remarkable |
        | air    | 16    | Incredible |

    Scenario: A rank gives the pace, unless several paces count as that rank
      Given it travels by land
      And it is moving at Good
      Then it moves 4 areas
      Given it is moving at Shift X
      Then the areas are unspecified because several paces count as that rank

    Scenario: A top speed in areas gives the listed Speed, if it is a row of the table
      Given a car with a top speed of 4 areas a round
      Then the listed speed is Good
      Given the safe areas are 11
      Then the listed speed is illegal because no rank has that many areas

    Scenario: Read the other way, a rank has to be reached in full
      Given we read the next highest as the rank below
      And it travels by land
      And it is doing 11 areas a round
      Then it counts as moving at Unearthly
      Given it is doing 12 areas a round
      Then it counts as moving at Shift X

    Scenario: Ranks and areas lead back to one another
      Then it is always true that a rank's own areas lead back to that rank
      And it is always true that the current rank allows at least the areas moved
      And the speed rank never falls as the areas rise

  Rule: The table has a last row

    No copy that we found gives areas for Beyond, and no rank lies above it.

    Scenario: A speed past the end of the column has no rank
      Given it travels by land
      And it is doing 101 areas a round
      Then the speed rank is unspecified until the table sets the land column.beyond
      Given the table sets the land column.beyond to 150
      Then it counts as moving at Beyond
      Given it is doing 151 areas a round
      Then the speed rank is illegal because no rank is that fast
