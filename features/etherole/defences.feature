Feature: The three defences
  Against each attack the pilot picks Soak, Dodge or Parry, and rolls Mental, a skill and the vehicle's Armor. Only
  Dodge adds Maneuverability, and only a vehicle with a melee weapon can parry.

  Rule: Soak is Mental + Pilot + Armor
    > (Mental) + (Pilot) + (Armor) +/-modifiers
    > -- etherole, Soak Defense Dicepool

    > utilize the pilot’s piloting skill instead of the Protection skill
    > -- etherole, Soak Defense Dicepool

    The pilot's Pilot skill stands in for Protection.

    Scenario: An armored van soaks with nine dice, before modifiers
      Given Mental 3 and Pilot 4
      And a vehicle with Armor 2 and Maneuverability 0
      Then it soaks with 9 dice
      Given the modifier is -1
      Then it soaks with 8 dice

  @topic-handling
  Rule: Soak ignores Maneuverability
    > Maneuverability is not a factor in a vehicle’s Soak Defense
    > -- etherole, Soak Defense Dicepool

    > added to any Mental + Pilot Skill rolls made by the pilot
    > -- etherole, Maneuverability

    The book puts Maneuverability on every Mental + Pilot roll, and then keeps it off this one. We follow the exception.

    Scenario: A battleship soaks as well as a van
      Given Mental 3 and Pilot 4
      And a vehicle with Armor 2 and Maneuverability -10
      Then it soaks with 9 dice

    Scenario: Read the other way, a battleship cannot soak at all
      Given we read the soak maneuverability as added
      And Mental 3 and Pilot 4
      And a vehicle with Armor 2 and Maneuverability -10
      Then it soaks with 0 dice

    Scenario: Not every Mental + Pilot roll gets Maneuverability
      Given Mental 1 and Pilot 1
      Then it is not always true that an unarmored Soak is rolled like any other Mental + Pilot roll
      And the smallest counterexample is maneuverability 1

  Rule: The larger vehicle soaks flawlessly
    > If a vehicle has a larger size than an opponent
    > -- etherole, Soak Defense Dicepool

    > receives the Flawless Defense trait for all Soak Defense rolls
    > -- etherole, Soak Defense Dicepool

    The book asks only for some smaller opponent, and then grants the trait on all Soak rolls. We compare the vehicle
    with whoever is attacking it.

    Scenario: A flawless Soak takes more Size than the attacker's, not the same
      > affects the vehicle’s maximum health, and defenses
      > -- etherole, Size

      Given a Size 3 vehicle is attacked by one of Size 2
      Then its Soak is flawless
      Given a Size 3 vehicle is attacked by one of Size 3
      Then its Soak is not flawless

    Scenario: An enemy motorcycle does not help a car against a van
      Given a Size 2 vehicle is attacked by one of Size 3
      And another enemy is of Size 1
      Then its Soak is not flawless

    Scenario: Read literally, the motorcycle makes the car's Soak flawless against the van
      Given we read the smaller opponent as any enemy
      And a Size 2 vehicle is attacked by one of Size 3
      And another enemy is of Size 1
      Then its Soak is flawless

    Scenario: In a duel only one side can be flawless
      Then it is always true that two vehicles never both soak flawlessly against each other

  @topic-handling
  Rule: Dodge is Mental + Pilot + Armor + Maneuverability
    > (Mental) + (Pilot) + (Armor) + (Vehicle Maneuverability) +/-modifiers
    > -- etherole, Dodge Defense Dicepool

    > utilize the pilot’s piloting skill instead of the mobility skill
    > -- etherole, Dodge Defense Dicepool

    > maneuverability always applies as a modifier
    > -- etherole, Dodge Defense Dicepool

    Maneuverability is named in the formula and again as a modifier, and we count it once. Armor helps, as printed.

    Scenario Outline: Small vehicles dodge well and large ones hardly at all
      Given Mental 3 and Pilot 4
      And a vehicle with Armor 2 and Maneuverability <maneuverability>
      And the modifier is <modifier>
      Then it dodges with <dice> dice

      Examples:
        | maneuverability | modifier | dice | note                            |
        | +6              | 0        | 15   | a motorcycle                    |
        | -2              | 0        | 7    | a bus, penalised once           |
        | -2              | +1       | 8    | the same, with a bonus          |
        | -12             | +2       | 0    | a carrier, still short of a die |

    Scenario: Maneuverability is all that sets Dodge apart from Soak
      Given the mental is 3
      And a vehicle with Armor 2
      Then it is always true that Dodge is Soak plus Maneuverability, while any dice are left

    Scenario: A nimble vehicle dodges better than it soaks
      Given Mental 3 and Pilot 4
      Then it is not always true that Dodge never has more dice than Soak
      And the smallest counterexample is armor 0, maneuverability 1

  Rule: Parry is Mental + Close Combat + Armor, and needs a melee weapon
    A gun is no use for it, and Maneuverability plays no part.

    Scenario: A van with a ram parries with seven dice, before modifiers
      > (Mental) + (Close Combat) + (Armor) +/-modifiers
      > -- etherole, Parry Defense Dicepool

      Given Mental 3 and Close Combat 2
      And a vehicle with Armor 2
      And it mounts a melee weapon
      Then it parries with 7 dice
      Given the modifier is +2
      Then it parries with 9 dice

    Scenario: Only a melee weapon grants a Parry
      > Most vehicles will not have a parry
      > -- etherole, Parry Defense Dicepool

      > melee weapon must be purchased … to gain access to the parry defense
      > -- etherole, Parry Defense Dicepool

      > If a close combat (melee) weapon is selected
      > -- etherole, Armed

      > vehicle may use the parry defense
      > -- etherole, Armed

      Then it cannot parry
      Given it mounts a ranged weapon
      Then it cannot parry
      Given it mounts a melee weapon
      Then it can parry
      Given it mounts ranged and melee weapons
      Then it can parry

  Rule: The pilot picks a defence for each attack
    > pilot … may choose which defense to apply to any given attack
    > -- etherole, Vehicle Defenses

    A clumsy vehicle is not forbidden to dodge. It merely has few dice for it.

    Background:
      Given Mental 3 and Pilot 4
      And the pilot has Close Combat 2

    Scenario: A cruiser's pilot tries each in turn
      > their options may be somewhat limited due to the poor maneuverability
      > -- etherole, Vehicle Defenses

      Given a vehicle with Armor 1 and Maneuverability -6
      When the pilot chooses to soak
      Then the vehicle defends with 8 dice
      When the pilot chooses to dodge
      Then the vehicle defends with 2 dice
      When the pilot chooses to parry
      Then that is illegal because a vehicle needs a melee weapon to parry

    Scenario: With a melee weapon, the same pilot can parry
      Given a vehicle with Armor 1
      And the maneuverability is -6
      And it mounts a melee weapon
      When the pilot chooses to parry
      Then the vehicle defends with 6 dice

    Scenario: Armor helps whichever defence is picked
      Then it is always true that each point of Armor adds one die to every defence
