Feature: Control FEATs

  You need a Control FEAT for a Sudden Stop, a steep climb or dive, a fast landing, any manoeuvre while speeding, and,
  by one fan's summary, the hazards of your type of vehicle: a swerve, a sharp turn, leaving the road, or a risky
  take-off or landing. Roll on the lower of your Agility and the vehicle's Control. Green is usually enough, and if you
  fail, the vehicle goes out of control.

  @topic-handling
  Rule: Some moves need a Control FEAT, and the rest need no roll
    > In certain situations, an operator … must make a Control FEAT
    > -- faserip, Control

    The page scatters its triggers over four sections, and has lost two lists of them. The hazards of each type, and
    what speeding risks, come from one fan's summary of those lists.

    Scenario: Driving straight on at a safe speed needs no roll
      Given a Road vehicle
      And its listed Speed is Good
      And it is moving at Good
      Then no Control FEAT is needed

    Scenario: A Sudden Stop needs one, and normal braking does not
      > a Sudden Stop (with the attendant Control FEAT)
      > -- faserip, Speed

      Given a Road vehicle
      And it is moving at Good
      And the driver sheds 2 ranks
      Then no Control FEAT is needed
      Given the driver sheds 3 ranks
      Then a Control FEAT is needed

    Scenario: A steep climb needs one
      > if the "floors" climbed or descended are greater than the forward areas
      > -- faserip, Air Vehicle Ascent & Descent

      > a Control FEAT is required to maintain control
      > -- faserip, Air Vehicle Ascent & Descent

      Given an Air vehicle
      And it gains 5 floors over 5 areas
      Then no Control FEAT is needed
      Given it gains 6 floors over 5 areas
      Then a Control FEAT is needed

    Scenario: So does a steep dive
      Given an Air vehicle
      And it dives 5 floors over 5 areas
      Then no Control FEAT is needed
      Given it dives 6 floors over 5 areas
      Then a Control FEAT is needed

    Scenario: A fast landing needs one
      > SX must be … at 12 areas/round to make a safe landing
      > -- faserip, Speed

      > landing at higher than that speed requires a Control FEAT
      > -- faserip, Speed

      Given an Air vehicle
      And its listed Speed is Shift X
      And it comes in at 12 areas a round
      Then no Control FEAT is needed
      Given it comes in at 13 areas a round
      Then a Control FEAT is needed

    Scenario: While speeding, even a gentle bend needs one
      > may exceed the listed safe speed, at the danger of losing control
      > -- faserip, Speeding

      Given a Road vehicle
      And its listed Speed is Good
      And it turns through 10 degrees
      And it is moving at Good
      Then no Control FEAT is needed
      Given it is moving at Excellent
      Then a Control FEAT is needed

    Scenario: While speeding, even a gentle climb needs one
      Given an Air vehicle
      And it is speeding
      And it gains 1 floor over 10 areas
      Then a Control FEAT is needed

    @worked-example
    Scenario: Swerving round a skyscraper needs one
      > must make a sudden change of direction
      > -- faserip, Control

      > She makes a FEAT roll
      > -- faserip, Control

      Given an Air vehicle
      And it swerves
      Then a Control FEAT is needed

    Scenario: A right-angled corner needs one in a car
      Given a Road vehicle
      And it turns through 89 degrees
      Then no Control FEAT is needed
      Given it turns through 90 degrees
      Then a Control FEAT is needed

    Scenario: Leaving the road needs one in a car, but not in a Jeep
      Given a Road vehicle
      And it leaves the road
      Then a Control FEAT is needed
      Given an Off-Road vehicle
      Then no Control FEAT is needed

    Scenario: A rough take-off needs one in a plane, and any landing does in a spacecraft
      Given an Air vehicle
      And it takes off in rough conditions
      Then a Control FEAT is needed
      Given a Space vehicle
      And it comes in to land
      Then a Control FEAT is needed

    Scenario: The book does not say how steeply a submarine may dive
      Given a Sub vehicle
      And it dives 6 floors over 5 areas
      Then the need for a Control FEAT is unspecified because Air vehicles alone

    Scenario: A landing is not called safe until its speed is known
      Given an Air vehicle
      And it comes in to land
      Then the need for a Control FEAT is unspecified because cannot be judged without the listed Speed

  @topic-handling
  Rule: The weaker of operator and vehicle sets the rank
    > the character's Agility, or the vehicle's Control, whichever is less
    > -- faserip, Control

    Each caps the other. A clumsy vehicle holds back an ace, and a fine one does nothing for a novice.

    @worked-example
    Scenario: The Wasp flies the Quinjet on her own Agility
      > The Wasp, with her Agility of Ex
      > -- faserip, Control

      > the Quinjet, with a Control of Rm
      > -- faserip, Control

      > a FEAT roll using her Agility … because her Agility is the lesser
      > -- faserip, Control

      Given a pilot with Ex Agility
      And a craft with Rm Control
      Then the FEAT is rolled on Excellent

    @worked-example
    Scenario: Captain America is held to the Quinjet's Control
      > Were Captain America at the controls, with his In Agility
      > -- faserip, Control

      > a FEAT roll against the Quinjet's Control, which is the lesser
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
    > The FEAT roll would be green in most normal cases
    > -- faserip, Control

    > if there were other circumstances (say, the ship was damaged)
    > -- faserip, Control

    > might be a yellow or red FEAT
    > -- faserip, Control

    An ordinary Control FEAT passes on green or better. When something is amiss the GM picks the colour, and the page
    gives no scale to pick it by.

    @worked-example
    Scenario: In a sound Quinjet, green is enough to avoid the skyscraper
      Then the colour needed is green

    Scenario: With nothing amiss, the Wasp's lowest green roll keeps control
      Given a plane with Shift Y Speed, flying at 50 areas a round
      And a pilot with Excellent Agility
      And a craft with Remarkable Control
      And the dice show 41, then 40
      When the pilot fights for control
      Then it stays under control
      When the pilot fights for control
      Then it goes out of control

    Scenario: The Wasp makes that FEAT three times in five
      Given a pilot with Excellent Agility
      And a craft with Remarkable Control
      And the craft is not damaged
      Then the chance that the FEAT succeeds is 60%

    @worked-example
    Scenario: For a damaged craft the colour is the GM's choice
      Given the craft has been damaged
      Then the colour needed is up to the GM because the GM may ask for yellow or red

    Scenario: The pilot of a damaged craft cannot roll until the GM has chosen
      Given a plane with Shift Y Speed, flying at 50 areas a round
      And a pilot with Excellent Agility
      And a craft with Remarkable Control
      And the craft has been damaged
      When the pilot fights for control
      Then that is up to the GM because the GM may ask for yellow or red
      Given the GM asks for a yellow FEAT
      Then the chance that the pilot keeps control is 30%

    Scenario: The GM can make one FEAT of a journey harder, and leave the next as usual
      Given a plane with Shift Y Speed, flying at 50 areas a round
      And a pilot with Excellent Agility
      And a craft with Remarkable Control
      And the dice show 71, then 41, then 70
      When the plane swerves
      And the pilot rolls a yellow FEAT at the GM's call
      And the plane swerves
      And the pilot rolls the FEAT that is owed
      Then the pilot has control
      When the plane swerves
      And the pilot rolls a yellow FEAT at the GM's call
      Then it goes out of control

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
      Then the chance that the FEAT succeeds is <chance>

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
      Then the chance that the roll reaches that colour is 1%
      Given the rank is Beyond
      And the GM asks for a green FEAT
      Then the chance that the roll reaches that colour is 99%
