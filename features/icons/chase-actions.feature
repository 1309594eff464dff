Feature: Get Away, Trick and Attack

  Each action changes one side's Speed for a round, and the gap then moves by the difference between the Speeds. A
  margin is the Escapee's total less the Chaser's, so a lost test has a negative one.

  Rule: The Escapee has three actions and the Chaser has one
    > Escapee tries to increase the distance
    > -- icons, Optional Extra Crunchy Chase Rules

    > Trick – The Escapee attempts to deceive and evade
    > -- icons, Optional Extra Crunchy Chase Rules

    > Attack … made by either the Chaser or Escapee
    > -- icons, Optional Extra Crunchy Chase Rules

    The Chaser has no action of plain pursuit, and closes in only as part of someone's action.

    Scenario: Only an attack is open to both sides
      Then the Escapee may choose Get Away
      And the Escapee may choose Trick
      And the Escapee may choose Attack
      And the Chaser may choose Attack
      But the Chaser may not choose Get Away
      And the Chaser may not choose Trick

  Rule: A Get Away is a test of Coordination against Coordination
    > roll a Coordination test between the Chaser and the Escapee
    > -- icons, Optional Extra Crunchy Chase Rules

    The dice come from the core book: one die less another. The book speaks of two totals, but in the game of its day
    only one side of a test rolls, so we leave the Chaser's Coordination as it stands.

    Scenario: Two points of Coordination and one from the dice win by three
      Given the Escapee has Coordination 6 and the Chaser has Coordination 4
      And the dice show 1
      Then the Get Away test is 3

    Scenario: Read as two rolls, the Chaser's better dice turn that into a loss
      Given we read the chaser roll as rolled
      And the Escapee has Coordination 6 and the Chaser has Coordination 4
      And the dice show 1, then 5
      Then the Get Away test is -2

  Rule: A Trick is a test of the Escapee's power against the Chaser's Coordination
    > The Escapee rolls a test of their Vehicle power
    > -- icons, Optional Extra Crunchy Chase Rules

    > Chaser rolls a Coordination test
    > -- icons, Optional Extra Crunchy Chase Rules

    The Escapee's own Coordination plays no part. The Chaser's dice are read as they are for a Get Away.

    Scenario: A level 5 power beats Coordination 3 even on a poor roll
      Given the Escapee's power is level 5 and the Chaser has Coordination 3
      And the dice show -1
      Then the Trick test is 1

    Scenario: A level 3 car rolls its Trick at 3, however well it steers
      Given the Escapee is driving it
      And the dice show 2
      When a hero builds a level 3 vehicle
      And they spend 4 features on Coordination
      And a rival builds a level 4 vehicle
      Then the Trick test is 1

    Scenario: A level 6 flyer with no vehicle rolls that power, and gains its level
      > their Vehicle power (or other movement power being used)
      > -- icons, Optional Extra Crunchy Chase Rules

      Given a hero with a level 6 movement power
      And the GM lets them join the chase
      And the Chaser has Speed 7 and Coordination 4
      And the dice show -1
      When they flee by that power
      And the chase begins
      And the Escapee tries a Trick
      Then the margin is 1
      And the gap is 7 zones

    Scenario: Read as two rolls, the Chaser sees through it
      Given we read the chaser roll as rolled
      And the Escapee's power is level 5 and the Chaser has Coordination 3
      And the dice show -1, then 2
      Then the Trick test is -1

  Rule: Get Away puts the margin of a Coordination test onto the Escapee's Speed
    > Add the Speed of the Escapee to the distance
    > -- icons, Optional Extra Crunchy Chase Rules

    > subtract the Speed of the Chaser
    > -- icons, Optional Extra Crunchy Chase Rules

    > is the new distance
    > -- icons, Optional Extra Crunchy Chase Rules

    The margin counts in full, won or lost, and a tie changes nothing.

    Scenario: A slower Escapee who wins by three pulls ahead
      > If the Escapee wins, they can add their success … to their Speed
      > -- icons, Optional Extra Crunchy Chase Rules

      Given an Escapee of Speed 4 is 2 zones ahead of a Chaser of Speed 5
      When the Escapee tries to get away, with a margin of 3
      Then the gap is 4 zones

    Scenario: Losing by two costs two zones
      > If they lose, they subtract the difference
      > -- icons, Optional Extra Crunchy Chase Rules

      Given an Escapee of Speed 4 is 5 zones ahead of a Chaser of Speed 4
      When the Escapee tries to get away, with a margin of -2
      Then the gap is 3 zones

    Scenario: A Get Away to ten zones is not enough, and one more zone is
      > If it is 11 or more
      > -- icons, Optional Extra Crunchy Chase Rules

      > Escapee has successfully made a get-away
      > -- icons, Optional Extra Crunchy Chase Rules

      Given an Escapee of Speed 4 is 7 zones ahead of a Chaser of Speed 4
      When the Escapee tries to get away, with a margin of 3
      Then the chase goes on
      When the Escapee tries to get away, with a margin of 1
      Then the Escapee is away

    Scenario: A point of distance, Speed or margin is always worth one zone
      Given the Chaser is 2 zones behind
      Then it is always true that a point of distance, Speed or margin is worth one zone in a Get Away

    Scenario: The printed sums can give a distance below nothing
      Given the Escapee's Get Away has a margin of 0
      Then it is not always true that the distance after get away is at least 0
      And the smallest counterexample is distance 1, escapee speed 1, chaser speed 3

    Scenario: Two jets have the same chase as two bicycles
      Given the Chaser is 2 zones behind
      Then it is always true that only the difference between the Speeds counts in a Get Away

    Scenario: A faster Escapee can lose the test and give up no ground
      Given the Chaser is 2 zones behind
      Then it is not always true that a lost Get Away costs the Escapee ground
      And the smallest counterexample is escapee speed 2, chaser speed 1, margin -1

  Rule: A Trick that works adds the whole level of the power
    > add the level of the power used to the Escapee's Speed
    > -- icons, Optional Extra Crunchy Chase Rules

    > add the new Speed of the Escapee to the distance
    > -- icons, Optional Extra Crunchy Chase Rules

    > subtract the Speed of the Chaser from the distance
    > -- icons, Optional Extra Crunchy Chase Rules

    The size of the win does not matter, only the level of the power.

    Scenario: A level 5 power that wins by one gains five points of Speed
      Given an Escapee of Speed 4 is 2 zones ahead of a Chaser of Speed 6
      When the Escapee tries a level 5 Trick, with a margin of 1
      Then the gap is 5 zones

    Scenario: A Trick to ten zones is not enough, and one more zone is
      > If the new distance is 11 or more
      > -- icons, Optional Extra Crunchy Chase Rules

      > Escapee has successfully gotten away
      > -- icons, Optional Extra Crunchy Chase Rules

      Given an Escapee of Speed 4 is 9 zones ahead of a Chaser of Speed 4
      When the Escapee tries a level 1 Trick, with a margin of 4
      Then the chase goes on
      When the Escapee tries a level 1 Trick, with a margin of 4
      Then the Escapee is away

    Scenario: The level is all that separates a win from a loss
      Then it is always true that winning a Trick beats losing it by the power's level

    Scenario: A level 8 power can end a chase with its first action
      Given the Chaser is 3 zones behind
      And the Escapee has Speed 8 and the Chaser has Speed 8
      And the margin is 1
      Then it is not always true that the distance after trick is less than 11
      And the smallest counterexample is power level 8

  Rule: A tied Trick is not a win
    > If the Escapee wins, add the level of the power
    > -- icons, Optional Extra Crunchy Chase Rules

    The book does not say who wins a tie, and we give the bonus only to the higher total.

    Scenario: A tied Trick leaves the gap alone
      Given an Escapee of Speed 4 is 2 zones ahead of a Chaser of Speed 4
      When the Escapee tries a level 1 Trick, with a margin of 0
      Then the gap is 2 zones

    Scenario: Read the other way, a tie gains the level
      Given we read the tied trick as won
      And an Escapee of Speed 4 is 2 zones ahead of a Chaser of Speed 4
      When the Escapee tries a level 1 Trick, with a margin of 0
      Then the gap is 3 zones

  Rule: A lost Trick costs nothing
    > If the Escapee wins, add the level of the power
    > -- icons, Optional Extra Crunchy Chase Rules

    Get Away has a line for losing, and Trick has none. We do not borrow it, so an Escapee who is as fast as the Chaser
    and tries nothing else can never be run down.

    Scenario: A Trick lost by two leaves the gap alone
      Given an Escapee of Speed 4 is 5 zones ahead of a Chaser of Speed 4
      When the Escapee tries a level 5 Trick, with a margin of -2
      Then the gap is 5 zones

    Scenario: Read as a Get Away is, a Trick lost by two costs two zones
      Given we read the lost trick as costly
      And an Escapee of Speed 4 is 5 zones ahead of a Chaser of Speed 4
      When the Escapee tries a level 5 Trick, with a margin of -2
      Then the gap is 3 zones

    Scenario: Losing a test need not cost any Speed
      Then it is not always true that a lost Trick costs the Escapee Speed
      And the smallest counterexample is power level 1, margin -1

    Scenario: Between equals, Tricks alone are a certain escape
      Given the Chaser is 2 zones behind
      And the Escapee has Speed 5 and the Chaser has Speed 5
      And the Escapee's power is level 5 and the Chaser has Coordination 5
      Then the chance that Tricks alone get the Escapee away is 100%

    Scenario: An Escapee who can never win a Trick can still stall for ever
      Given the Chaser is 2 zones behind
      And the Escapee has Speed 4 and the Chaser has Speed 4
      Then it is not always true that a chase of Tricks comes to an end
      And the smallest counterexample is power level 1, chaser coordination 6

  @erratum
  Rule: The third action is an ordinary attack
    > A normal made by either the Chaser or Escapee
    > -- icons, Optional Extra Crunchy Chase Rules

    We use: a normal attack, made by either side.
    Evidence: the noun is missing, the action is named Attack, and the next line speaks of the attack.

    Scenario: Both sides can trade shots
      Given an Escapee of Speed 4 is 5 zones ahead of a Chaser of Speed 4
      When the Escapee attacks
      Then the gap is 3 zones
      When the Chaser attacks
      Then the gap is 5 zones

  Rule: An attack in a chase is a test, at a difficulty that the GM raises
    > Handle the attack per usual ICONS rules
    > -- icons, Optional Extra Crunchy Chase Rules

    > an appropriate difficulty to reflect the conditions of the chase
    > -- icons, Optional Extra Crunchy Chase Rules

    We have not seen the usual rules. We follow this book's example of a maneuver, in which the difficulty is the
    target's Coordination.

    Scenario: A shot that would just land misses in heavy traffic
      Given an attacker of Coordination 4 fires at a target of Coordination 5
      And the dice show 1
      Then the attack lands
      Given the GM adds 1 to the difficulty of attacks
      Then the attack misses

    Scenario: Between equals, seven shots in twelve land
      Given an attacker of Coordination 4 fires at a target of Coordination 4
      Then the chance that the attack lands is 7/12

  Rule: Attacking costs two points of Speed
    > Subtract 2 from the attacker’s
    > -- icons, Optional Extra Crunchy Chase Rules

    Hit or miss, the attacker is slower for that round.

    Scenario: An Escapee who turns to shoot loses two zones to an equal
      Given the Chaser is 5 zones behind
      And the Escapee has Speed 4 and the Chaser has Speed 4
      Then an attack by the Escapee leaves 3 zones between them

    Scenario: A much faster Escapee can shoot and get away, at eleven zones and not at ten
      > If the new Distance number is 11 or more
      > -- icons, Optional Extra Crunchy Chase Rules

      > Escapee gets away
      > -- icons, Optional Extra Crunchy Chase Rules

      Given the Chaser is 8 zones behind
      And the Escapee has Speed 6 and the Chaser has Speed 2
      And the Escapee makes an attack
      Then the chase goes on after the attack
      Given the Escapee has Speed 7 and the Chaser has Speed 2
      Then after the attack the Escapee has got away

  @topic-chases
  Rule: A Chaser who attacks is still chasing
    > Add the Speed of the attacker to the Distance
    > -- icons, Optional Extra Crunchy Chase Rules

    > subtract the Speed of the defender
    > -- icons, Optional Extra Crunchy Chase Rules

    The printed sum suits an attacking Escapee. For an attacking Chaser it runs backwards: speed pushes the quarry away
    and the penalty is a reward. We add the Escapee's Speed and subtract the Chaser's, whoever attacks.

    Scenario: A Chaser who shoots at an equal drops back two zones
      Given the Chaser is 2 zones behind
      And the Escapee has Speed 2 and the Chaser has Speed 2
      Then an attack by the Chaser leaves 4 zones between them

    Scenario: As printed, the same shot makes the catch
      Given we read the chaser attack as printed
      And the Chaser is 2 zones behind
      And the Escapee has Speed 2 and the Chaser has Speed 2
      Then an attack by the Chaser leaves 0 zones between them

    Scenario: A much faster Chaser can shoot and still close in
      Given an Escapee of Speed 1 is 10 zones ahead of a Chaser of Speed 4
      And the GM lets the Escapee hold back
      When the Chaser attacks
      Then the gap is 9 zones

    Scenario: As printed, the much faster Chaser drives the Escapee to safety
      Given we read the chaser attack as printed
      And an Escapee of Speed 1 is 10 zones ahead of a Chaser of Speed 4
      And the GM lets the Escapee hold back
      When the Chaser attacks
      Then the Escapee is away

    Scenario: Speed always helps the Chaser, and attacking never does
      Then the distance after attack never rises as the chaser speed rises
      And it is always true that attacking costs the attacker ground

    Scenario: As printed, a faster Chaser can widen the gap
      Given we read the chaser attack as printed
      Then it is not always true that the distance after attack never rises as the chaser speed rises
      And the smallest counterexample is distance 1, escapee speed 1, chaser speed 1, attacker chaser

    Scenario: As printed, attacking can gain ground
      Given we read the chaser attack as printed
      Then it is not always true that attacking costs the attacker ground
      And the smallest counterexample is distance 1, escapee speed 1, chaser speed 1, attacker chaser

  Rule: Speed can fall below nothing
    > Subtract 2 from the attacker’s
    > -- icons, Optional Extra Crunchy Chase Rules

    An attack at Speed 1, or a badly lost Get Away, leaves a negative Speed. No floor is printed, so we let it stand.

    Scenario: The slowest Escapee pays the whole penalty
      Given the Chaser is 3 zones behind
      And the Escapee has Speed 1 and the Chaser has Speed 1
      Then an attack by the Escapee leaves 1 zone between them

    Scenario: With a floor, the slowest attacker pays only half
      Given the Chaser is 3 zones behind
      And the Escapee has Speed 1 and the Chaser has Speed 1
      And we read the negative speed as zero
      Then an attack by the Escapee leaves 2 zones between them
      And an attack by the Chaser leaves 4 zones between them

  Rule: A side that is put out of the chase has lost it
    > If the other character survives and remains in the chase, proceed
    > -- icons, Optional Extra Crunchy Chase Rules

    The distance moves only if the target is still in the chase. The book stops there, and we give the chase to the
    side that is left.

    Scenario: A target who shrugs off the attack is still in the chase
      Given the Chaser is 5 zones behind
      And the Escapee has Speed 4 and the Chaser has Speed 4
      And the Chaser makes an attack
      Then the chase goes on after the attack
      And an attack by the Chaser leaves 7 zones between them

    Scenario Outline: The last side running gets its wish
      Given the Chaser is 5 zones behind
      And the Escapee has Speed 4 and the Chaser has Speed 4
      And the <attacker> makes an attack
      And the attack puts its target out of the chase
      Then after the attack the Escapee has <ending>

      Examples:
        | attacker | ending      |
        | Chaser   | been caught |
        | Escapee  | got away    |

    Scenario: Read the other way, the GM says what follows
      Given the Chaser is 5 zones behind
      And the Escapee has Speed 4 and the Chaser has Speed 4
      And we read dropping out as open
      And the Escapee makes an attack
      And the attack puts its target out of the chase
      Then the ending after attack is up to the GM
