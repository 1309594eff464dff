Feature: Bailing out
  To jump from a moving vehicle, spend a simple action and roll Physical + Mobility against five dice for each point of
  Speed that it has over you. As we read it, matching the hits of those dice lands you unhurt. An ejection system
  spares you the roll, and works even out of turn.

  Rule: The faster the vehicle, the harder the jump
    > roll of (Physical + Mobility) vs ((Vehicle Speed – Character Speed) X 5)
    > -- etherole, Bailing Out

    Only the difference in Speed counts, and it never helps the jumper. The book defines Speed as how far something
    can move, so it is the rating, whatever the pace. Speeds are treated as 1 only when all in the fight are equal, and
    then the jumper's matches the vehicle's and there is no opposition either way.

    Scenario: Leaping from a van is a roll against ten dice
      Given someone of Speed 1 jumps from a vehicle of Speed 3
      Then the jumper rolls against 10 dice

    Scenario Outline: Only the vehicle's lead in Speed opposes the jump
      Given someone of Speed <character> jumps from a vehicle of Speed <vehicle>
      Then the bail opposition is <opposition>

      Examples:
        | vehicle | character | opposition | note                      |
        | 2       | 1         | 5          | a car                     |
        | 10      | 1         | 45         | the widest gap            |
        | 2       | 2         | 0          | keeping pace              |
        | 1       | 2         | 0          | the bare formula gives -5 |

    Scenario: Opposition comes in fives and grows with the vehicle's Speed
      Then the bail opposition is always a multiple of 5
      And the bail opposition is always at least 0
      And the bail opposition never falls as the vehicle speed rises
      And the bail opposition never rises as the character speed rises

    Scenario: A van that is crawling along opposes a jump with its full Speed
      > the number of spaces … a vehicle or character can move
      > -- etherole, Speed

      Given a class 3 vehicle
      And a rider aboard a vehicle that is under way
      And the jumper has Speed 1
      When the vehicle moves at Speed 1
      Then the vehicle has come 1 space
      And the jumper rolls against 10 dice

    Scenario: Treating equal Speeds as 1 makes no jump easier
      > only applies when entities of different speeds are involved
      > -- etherole, Speed

      Then it is always true that levelling the Speeds of a jumper and their vehicle leaves the opposition as it was

    @erratum
    Scenario: The whole difference is multiplied, despite a stray bracket
      > vs ((Vehicle Speed – Character Speed) X 5))
      > -- etherole, Bailing Out

      We use: (Vehicle Speed – Character Speed) X 5.
      Evidence: Two brackets open and three close. The inner pair is whole, so the subtraction comes first.

      Given someone of Speed 2 jumps from a vehicle of Speed 5
      Then the bail opposition is 15

  Rule: A jump is a simple action, on your own turn, from a moving vehicle
    Stepping out of a parked vehicle is another matter, with a rule of its own.

    Scenario: A passenger jumps on their own turn and no other
      > is a Simple Action
      > -- etherole, Bailing Out

      > Passengers can choose to bail out … during the passenger’s turn
      > -- etherole, Bailing Out

      Given the character is a passenger
      Then bailing out takes a simple action
      Given it is someone else's turn
      Then bailing out is illegal because a character has to wait for their turn

    Scenario: Nobody bails out of a car once it is parked
      > exiting the vehicle despite the fact that it’s still moving
      > -- etherole, Bailing Out

      > parking and then exiting … is not what “bailing out” refers to
      > -- etherole, Bailing Out

      Given a rider aboard a vehicle that is under way
      And the rider is a passenger
      Then bailing out takes a simple action
      When the pilot parks
      Then bailing out is illegal because leaving a parked vehicle is not bailing out
      And the need for a bail roll is illegal because leaving a parked vehicle is not bailing out

  Rule: The pilot may jump too
    > Passengers can choose to bail out of a vehicle
    > -- etherole, Bailing Out

    Only passengers are given leave to jump, and the pilot is not counted as one. The roll is for any character, so we
    let the pilot go. The book does not say what the vehicle does next.

    Scenario: A lone rider leaps from a motorcycle
      Given the character is the pilot
      Then bailing out takes a simple action

    Scenario: Read narrowly, the pilot goes down with the ship
      Given we read the jumpers as passengers
      And the character is the pilot
      Then bailing out is illegal because only passengers may bail out

  Rule: The opposition is a pool of dice
    > The bailing character must make a contested roll of (Physical + Mobility)
    > -- etherole, Bailing Out

    The number could be dice to roll or hits to match, and we roll it. The book names neither the die nor the face that
    hits, so there are no odds until a table sets both. The six-sided dice below are only an illustration.

    Background:
      Given someone of Speed 1 jumps from a vehicle of Speed 2

    Scenario: A car opposes a walker with five dice
      Then the jumper rolls against 5 dice

    Scenario: The roll waits for a die and a hit number
      Given Physical 2 and Mobility 2
      Then the bail roll is unspecified until the table sets the die size
      Given the table sets the die size to 6
      Then the bail roll is unspecified until the table sets the hit number

    Scenario: With even dice, four against five land safely half the time
      The jumper's hits and the opposition's misses are nine coin tosses, of which five must come up.

      Given the table sets the die size to 6
      And the table sets the hit number to 4
      And Physical 1 and Mobility 3
      Then the chance that the jumper lands safely is 1/2

    Scenario: Read as hits to match, four dice can never make five
      Given we read the bail number as hits
      And the table sets the die size to 6
      And the table sets the hit number to 4
      And Physical 1 and Mobility 3
      Then the jumper needs 5 hits
      And the chance that the jumper lands safely is 0
      Given Physical 2 and Mobility 3
      Then the chance that the jumper lands safely is 1/32

  Rule: A tie goes to the jumper
    > The bailing character must make a contested roll
    > -- etherole, Bailing Out

    The book does not say who wins a tie. We count it as a roll that the jumper has made.

    Scenario: Matching the opposition is enough
      Given the roll comes to 0 net hits
      Then the landing is safe

    Scenario: Read the other way, a safe landing takes a net hit
      Given we read the tied bail as failure
      And the roll comes to 0 net hits
      Then the landing is hurt
      Given the roll comes to 1 net hit
      Then the landing is safe

  Rule: A jumper who makes the roll takes no damage
    > do not need to make a roll to reduce damage
    > -- etherole, Escape/Ejection System

    These words are all that the book says of what the roll is for. It reduces damage, but neither the damage nor the
    reduction is given. We read a roll that is made as taking it all away. On the other reading, a table has to say how
    much is left.

    Scenario: One hit to spare is a landing without a scratch
      Given the roll comes to 1 net hit
      Then the landing is safe
      And the jump does 0 damage

    Scenario: Read as only lessening the damage, even a good roll may hurt
      Given we read the won bail as less damage
      And the roll comes to 1 net hit
      Then the bail damage is unspecified because the book does not give the reduced injuries
      Given the table sets the reduced injuries.1 to 2
      Then the landing is hurt
      And the jump does 2 damage

  Rule: A failed jump hurts, by an amount that the book never gives
    > do not need to make a roll to reduce damage
    > -- etherole, Escape/Ejection System

    Since the roll is about damage, we take it that the jumper gets out either way.

    Scenario: One hit short is out of the vehicle, and hurt by an unknown amount
      Given the roll comes to -1 net hits
      Then the landing is hurt
      And the bail damage is unspecified because the book does not give the bail injuries

    Scenario: Read the other way, the jumper stays aboard unharmed
      Given we read the failed bail as still aboard
      And the roll comes to -1 net hits
      Then the landing is still aboard
      And the jump does 0 damage

  Rule: An ejection system takes the risk out of it
    It waives the roll, works out of turn, and guards against whatever such a vehicle usually travels through. The book
    does not say that no damage is left, and we read it that none is.

    Scenario: Buying an ejection system does away with the roll
      > Characters who are bailing out … do not need to make a roll
      > -- etherole, Escape/Ejection System

      Given a class 3 design for air
      Then the jumper has to roll
      When the player adds Ejection System
      Then the jumper need not roll

    Scenario: Ejecting is safe at any Speed, with no dice
      Given the vehicle has an ejection system
      And Physical 1 and Mobility 0
      Then the bail roll is always safe

    Scenario: Read as only sparing the roll, ejecting hurts as much as the table says
      Given we read the ejecting as less damage
      And a rider aboard a vehicle that is under way
      And the vehicle has an ejection system
      And Physical 1 and Mobility 0
      And someone of Speed 1 jumps from a vehicle of Speed 3
      Then the bail roll is unspecified until the table sets the ejection injury
      Given the table sets the ejection injury to 1
      Then the bail roll is hurt
      When the rider ejects
      Then the rider is hurt

    Scenario: A passenger ejects in the middle of an enemy's turn
      > bailing out is an Interrupt Action
      > -- etherole, Escape/Ejection System

      Given the vehicle has an ejection system
      And the character is a passenger
      And it is someone else's turn
      Then bailing out takes an interrupt action

    Scenario: A lifeboat answers for the sea, but not for a sea of fire
      > will have protection against environmental hazards common to the type of vehicle
      > -- etherole, Escape/Ejection System

      Given the vehicle has an ejection system
      Then the jumper is safe from the hazard
      Given the hazard is unusual for such a vehicle
      Then the exposure to hazards is up to the GM

    Scenario: Without an ejection system, the surroundings are the GM's to judge
      Then the exposure to hazards is up to the GM

  @topic-wrecks
  Rule: Getting clear of a wreck may take a roll
    > If surviving the vehicle’s destruction is possible
    > -- etherole, Survivors

    > bailing out may still require a roll
    > -- etherole, Survivors

    A wreck has ceased all operations. We read it as stopped, so a survivor may step out where that is safe. Whether a
    jump from one takes a roll is the GM's call. We let an ejection system waive this roll like any other.

    Scenario: The GM calls for the roll, unless there is an ejection system
      Then the jumper has to roll
      Given the vehicle has been wrecked
      Then the need for a bail roll is up to the GM
      Given the vehicle has an ejection system
      Then the jumper need not roll

    Scenario: The GM says whether a wrecked car can be survived, and whether that takes a roll
      Given a class 2 vehicle
      When it takes 10 damage
      Then the survival is up to the GM
      And the need for a bail roll is up to the GM
