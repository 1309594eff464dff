Feature: Control FEATs

  @topic-handling
  Rule: The weaker of operator and vehicle sets the rank
    > the character's Agility, or the vehicle's Control, whichever is less
    > -- faserip, Control

    Each caps the other. A clumsy vehicle holds back an ace, and a fine one does nothing for a novice.

    @worked-example
    Scenario: The Wasp flies the Quinjet on her own Agility
      > Agility of Ex, is flying the Quinjet, with a Control of Rm
      > -- faserip, Control

      > her Agility is the lesser
      > -- faserip, Control

      Given a pilot with Ex Agility
      And a craft with Rm Control
      Then the FEAT is rolled on Excellent

    @worked-example
    Scenario: Captain America is held to the Quinjet's Control
      > with his In Agility … a FEAT roll against the Quinjet's Control
      > -- faserip, Control

      Given a pilot with In Agility
      And a craft with Rm Control
      Then the FEAT is rolled on Remarkable

    Scenario: Equal ranks need no tie-break
      Given a driver with Good Agility
      And a car with Good Control
      Then the FEAT is rolled on Good

    Scenario: Operator and vehicle count alike, and neither is ever exceeded
      Then it is always true that swapping Agility and Control changes nothing
      And it is always true that the rank rolled is above neither Agility nor Control

    Scenario: A better pilot or a better craft never hurts
      Then the control rank never falls as the agility rises
      And the control rank never falls as the control rises

    Scenario: A better pilot stops helping at the craft's Control
      Given a craft with Remarkable Control
      Then it is not always true that one more rank of Agility raises the rank rolled
      And the smallest counterexample is agility Remarkable

  @topic-handling
  Rule: Green is enough unless the GM says otherwise
    > green in most normal cases
    > -- faserip, Control

    > it might be a yellow or red FEAT
    > -- faserip, Control

    An ordinary Control FEAT passes on green or better. When something is amiss the GM picks the colour, and the page
    gives no scale to pick it by.

    @worked-example
    Scenario: In a sound Quinjet, a green result misses the skyscraper
      Then the colour needed is green

    Scenario: The Wasp makes that FEAT three times in five
      Given a pilot with Excellent Agility
      And a craft with Remarkable Control
      When the GM names the colour
      Then the chance that the control feat is true is 60%

    @worked-example
    Scenario: For a damaged craft the colour is the GM's choice
      Given the craft has been damaged
      Then the colour needed is up to the GM because yellow or red

    Scenario Outline: The lowest roll of a colour passes, and one less fails
      Given a pilot with Excellent Agility
      And a craft with Remarkable Control
      And the GM asks for a <colour> FEAT
      And the dice show <enough>
      Then the FEAT succeeds
      Given the dice show <short>
      Then the FEAT fails

      Examples:
        | colour | enough | short |
        | green  | 41     | 40    |
        | yellow | 71     | 70    |
        | red    | 95     | 94    |

    Scenario: A red result passes a green FEAT
      Given a pilot with Feeble Agility
      And a craft with Feeble Control
      And the GM asks for a green FEAT
      And the dice show 100
      Then the FEAT succeeds

    Scenario Outline: Captain America's chances are those of the Remarkable column
      Given a pilot with Incredible Agility
      And a craft with Remarkable Control
      And the GM asks for a <colour> FEAT
      Then the chance that the control feat is true is <chance>

      Examples:
        | colour | chance |
        | green  | 65%    |
        | yellow | 35%    |
        | red    | 6%     |

  Rule: The Universal Table turns a roll into a colour

    The page takes the ladder of ranks and the Universal Table as known, and prints neither. Ours are those on which
    three fan transcriptions agree; others differ in some cells, so check them against your own book.

    Scenario Outline: Each rank has its own three thresholds
      Given the rank is <rank>
      Then a green result takes <green> or more
      And a yellow result takes <yellow> or more
      And a red result takes <red> or more

      Examples:
        | rank       | green | yellow | red |
        | Shift 0    | 66    | 95     | 100 |
        | Feeble     | 61    | 91     | 100 |
        | Poor       | 56    | 86     | 100 |
        | Typical    | 51    | 81     | 98  |
        | Good       | 46    | 76     | 98  |
        | Excellent  | 41    | 71     | 95  |
        | Remarkable | 36    | 66     | 95  |
        | Incredible | 31    | 61     | 91  |
        | Amazing    | 26    | 56     | 91  |
        | Monstrous  | 21    | 51     | 86  |
        | Unearthly  | 16    | 46     | 86  |
        | Shift X    | 11    | 41     | 81  |
        | Shift Y    | 7     | 41     | 81  |
        | Shift Z    | 4     | 36     | 76  |
        | Class 1000 | 2     | 36     | 76  |
        | Class 3000 | 2     | 31     | 71  |
        | Class 5000 | 2     | 26     | 66  |
        | Beyond     | 2     | 21     | 61  |

    Scenario: The table is in order both ways
      Then the lowest roll never rises as the rank rises
      And it is always true that a harder colour always takes a higher roll

    Scenario: No FEAT is hopeless and none is certain
      Given the rank is Shift 0
      And the GM asks for a red FEAT
      Then the chance that the feat is true is 1%
      Given the rank is Beyond
      And the GM asks for a green FEAT
      Then the chance that the feat is true is 99%
