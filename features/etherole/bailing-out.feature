Feature: Bailing out

  Rule: The faster the vehicle, the harder the jump
    > (Vehicle Speed – Character Speed) X 5
    > -- etherole, Bailing Out

    Only the difference in Speed counts, and it never helps the jumper. We use each Speed as rated, since the book
    defines no other, even in a fight where equal Speeds are being treated as 1.

    Scenario: A passenger leaps from a van
      Given the vehicle speed is 3
      And the character speed is 1
      Then the bail opposition is 10

    Scenario Outline: Only the vehicle's lead in Speed opposes the jump
      Given the vehicle speed is <vehicle>
      And the character speed is <character>
      Then the bail opposition is <opposition>

      Examples:
        | vehicle | character | opposition | note                         |
        | 2       | 1         | 5          | a car                        |
        | 10      | 1         | 45         | the widest gap               |
        | 2       | 2         | 0          | keeping pace                 |
        | 1       | 2         | 0          | the bare formula gives -5    |

    Scenario: Opposition comes in fives and grows with the vehicle's Speed
      Then the bail opposition is always a multiple of 5
      And the bail opposition is always at least 0
      And the bail opposition never falls as the vehicle speed rises
      And the bail opposition never rises as the character speed rises

    @erratum
    Scenario: The whole difference is multiplied, despite a stray bracket
      > ((Vehicle Speed – Character Speed) X 5))
      > -- etherole, Bailing Out

      We use: (Vehicle Speed – Character Speed) X 5.
      Evidence: Two brackets open and three close. The inner pair is whole, so the subtraction comes first.

      Given the vehicle speed is 5
      And the character speed is 2
      Then the bail opposition is 15

  Rule: A jump is a simple action, on your own turn, from a moving vehicle
    > is a Simple Action
    > -- etherole, Bailing Out

    Stepping out of a parked vehicle is another matter, with a rule of its own.

    Scenario: A passenger jumps on their own turn and no other
      > bail out of a vehicle during the passenger’s turn
      > -- etherole, Bailing Out

      Given the character is a passenger
      Then bailing out takes a simple action
      Given it is someone else's turn
      Then the bail action is illegal because wait for their turn

    Scenario: Nobody bails out of a parked car
      > is not what “bailing out” refers to … it’s still moving
      > -- etherole, Bailing Out

      Given the character is a passenger
      And the vehicle stands still
      Then the bail action is illegal because parked

  Rule: The pilot may jump too
    > Passengers can choose to bail out
    > -- etherole, Bailing Out

    Only passengers are given leave to jump, and the pilot is not counted as one. The roll is for any character, so we
    let the pilot go. The book does not say what the vehicle does next.

    Scenario: A lone rider leaps from a motorcycle
      Given the character is the pilot
      Then bailing out takes a simple action

    Scenario: Read narrowly, the pilot goes down with the ship
      Given we read the jumpers as passengers
      And the character is the pilot
      Then the bail action is illegal because only passengers

  Rule: The opposition is a pool of dice
    > a contested roll of (Physical + Mobility) vs
    > -- etherole, Bailing Out

    The number could be dice to roll or hits to match, and we roll it. The book names neither the die nor the face that
    hits, so there are no odds until a table sets both. The six-sided dice below are only an illustration.

    Scenario: A car opposes a walker with five dice
      Given someone of Speed 1 jumps from a vehicle of Speed 2
      Then the bail resistance is dice 5, hits 0

    Scenario: The roll waits for a die and a hit number
      Given someone of Speed 1 jumps from a vehicle of Speed 2
      And Physical 2 and Mobility 2
      Then the bail roll is unspecified until the table sets the die size
      Given the table sets the die size to 6
      Then the bail roll is unspecified until the table sets the hit number

    Scenario: With even dice, four against five land safely half the time
      The jumper's hits and the opposition's misses are nine coin tosses, of which five must come up.

      Given the table sets the die size to 6
      And the table sets the hit number to 4
      And someone of Speed 1 jumps from a vehicle of Speed 2
      And Physical 1 and Mobility 3
      Then the chance that the bail roll is safe is 1/2

    Scenario: Read as hits to match, four dice can never make five
      Given we read the bail number as hits
      And the table sets the die size to 6
      And the table sets the hit number to 4
      And someone of Speed 1 jumps from a vehicle of Speed 2
      And Physical 1 and Mobility 3
      Then the chance that the bail roll is safe is 0
      Given Physical 2 and Mobility 3
      Then the chance that the bail roll is safe is 1/32

  Rule: A tie goes to the jumper
    > must make a contested roll
    > -- etherole, Bailing Out

    The book does not say who wins a tie. We let the jumper land.

    Scenario: Matching the opposition is enough
      Given the roll comes to 0 net hits
      Then the landing is safe

    Scenario: Read the other way, a safe landing takes a net hit
      Given we read the tied bail as failure
      And the roll comes to 0 net hits
      Then the landing is hurt
      Given the roll comes to 1 net hit
      Then the landing is safe

  Rule: A failed jump hurts, by an amount that the book never gives
    > a roll to reduce damage from bailing out
    > -- etherole, Escape/Ejection System

    The roll has no stated result. Only the ejection system mentions damage, so we take it that the jumper gets out
    either way.

    Scenario: One hit short is out of the vehicle and hurt
      Given the roll comes to -1 net hits
      Then the landing is hurt
      And the bail damage is unspecified until the table sets the bail injuries.1
      Given the table sets the bail injuries.1 to 2
      Then the bail damage is 2

    Scenario: Read the other way, the jumper stays aboard unharmed
      Given we read the failed bail as still aboard
      And the roll comes to -1 net hits
      Then the landing is still aboard
      And the bail damage is 0

  Rule: An ejection system takes the risk out of it
    It waives the roll, works out of turn, and guards against whatever such a vehicle usually travels through.

    Scenario: Ejecting is safe at any Speed, with no dice
      > do not need to make a roll
      > -- etherole, Escape/Ejection System

      Given the vehicle has an ejection system
      And Physical 1 and Mobility 0
      Then the jumper need not roll
      And the bail roll is always safe

    Scenario: A passenger ejects in the middle of an enemy's turn
      > bailing out is an Interrupt Action
      > -- etherole, Escape/Ejection System

      Given the vehicle has an ejection system
      And the character is a passenger
      And it is someone else's turn
      Then bailing out takes an interrupt action

    Scenario: A lifeboat answers for the sea, but not for a sea of fire
      > protection against environmental hazards common to the type of vehicle
      > -- etherole, Escape/Ejection System

      Given the vehicle has an ejection system
      Then the jumper is safe from the hazard
      Given the hazard is unusual for such a vehicle
      Then whether the hazard strikes is up to the GM

    Scenario: Without an ejection system, the surroundings are the GM's to judge
      > falling damage, drowning, or suffocation, depending on the environment
      > -- etherole, Bailing Out

      Then whether the hazard strikes is up to the GM

  @topic-wrecks
  Rule: Getting clear of a wreck may take a roll
    > bailing out may still require a roll
    > -- etherole, Survivors

    That is the GM's call. We let an ejection system waive this roll like any other.

    Scenario: The GM calls for the roll, unless there is an ejection system
      Then the jumper has to roll
      Given the vehicle has been wrecked
      Then whether the jumper has to roll is up to the GM
      Given the vehicle has an ejection system
      Then the jumper need not roll
