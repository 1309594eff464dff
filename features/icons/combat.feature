Feature: Vehicles under fire

  A vehicle takes the damage that was meant for the people inside, unless a called shot picks one of them out. At
  Stamina 0 it stops working, and the book has no rule for repairing it.

  @topic-wrecks
  Rule: A vehicle with no Stamina left is disabled
    > When a vehicle’s Stamina is reduced to zero
    > -- icons, A few notes on a vehicle’s ability scores

    > considered disabled and inoperable
    > -- icons, A few notes on a vehicle’s ability scores

    It works as well as ever until then. We stop Stamina at 0, since nothing is said of going lower.

    Scenario: A car runs on its last point and stops without it
      When a hero builds a level 4 vehicle
      And it is hit for 3
      Then it has Stamina 1
      And it still runs
      When it is hit for 1
      Then it is disabled

    Scenario: The driver can still shoot from a wreck, with a weapon in the hand
      Given the driver has Coordination 6
      When a hero builds a level 4 vehicle
      And it is hit for 4
      Then a carried weapon is tested at 6

    Scenario Outline: A wreck does no work
      Given the driver has Coordination 6
      And the task is <task>
      When a hero builds a level 4 vehicle
      And it is hit for 4
      Then the trait level is illegal because the vehicle is disabled

      Examples:
        | task           |
        | driving        |
        | towing         |
        | ramming        |
        | mounted weapon |

    Scenario: Stamina stays between nothing and what it was
      Then it is always true that a hit never raises Stamina or takes it below nothing

  @topic-wrecks
  Rule: The vehicle takes the whole of a hit
    > Vehicle acts as a partial shield for its driver and passengers
    > -- icons, Vehicles in Combat

    > Any damage is absorbed by the vehicle’s Stamina
    > -- icons, Vehicles in Combat

    > not the characters inside
    > -- icons, Vehicles in Combat

    The shield is called partial, and in the next breath stops everything. We let it absorb even a hit that wrecks it,
    and take partial to mean that a called shot gets by. The book does not say whether a wreck still shields anyone.

    Scenario: The bodywork suffers and the driver does not
      Given a vehicle with Stamina 6 is hit for 4
      Then it is left with Stamina 2
      And each person inside takes 0

    Scenario: The car takes the hit that disables it, and its driver takes none
      Given a driver with Stamina 8
      When a hero builds a level 5 vehicle
      And it is hit for 5
      Then it has Stamina 0
      And it is disabled
      And the driver takes no damage
      And the driver has Stamina 8

    Scenario: Read as partial, the rest of the hit comes off the driver's Stamina
      Given we read the excess damage as passed on
      And a driver with Stamina 8
      When a hero builds a level 4 vehicle
      And it is hit for 7
      Then the driver takes 3 damage
      And the driver has Stamina 5
      When it is hit for 1
      Then the harm to the driver is unspecified because the hit was on a wreck

    Scenario: One point of Stamina stops a hit of two
      Given a vehicle with Stamina 1 is hit for 2
      Then it is left with Stamina 0
      And each person inside takes 0

    Scenario Outline: Read as partial, the shield stops only as much as its Stamina
      Given we read the excess damage as passed on
      And a vehicle with Stamina 1 is hit for <damage>
      Then each person inside takes <hurt>

      Examples:
        | damage | hurt |
        | 1      | 0    |
        | 2      | 1    |

    Scenario: Nobody knows what the next hit does to those in a wreck
      Given an attack does 4 damage
      When a hero builds a level 3 vehicle
      Then each person inside takes 0
      When it is hit for 4
      Then the occupant damage is unspecified because wreck

    Scenario: No ordinary hit reaches anyone inside
      Given the GM lets the shield stand
      Then the occupant damage is always 0

  Rule: Only a called shot reaches someone inside
    > In order to hit a passenger or driver inside
    > -- icons, Vehicles in Combat

    > a successful called-shot maneuver … is necessary
    > -- icons, Vehicles in Combat

    The rule for called shots is in the core book, and we have not seen it. A table can supply it as a number added to
    the difficulty.

    Scenario: Whether a called shot hits depends on a rule that is not in this book
      Given a shot at the driver has an effort of 7 against a difficulty of 5
      Then the called shot is unspecified until the table sets the called shot penalty

    Scenario Outline: An attack that would not otherwise touch the driver does so only if the called shot succeeds
      Given the table sets the called shot penalty to 2
      And a vehicle with Stamina 6 is hit for 4
      Then each person inside takes 0
      Given a shot at the driver has an effort of <effort> against a difficulty of 5
      When that shot is taken
      Then the driver takes <damage>

      Examples:
        | effort | damage |
        | 7      | 4      |
        | 6      | 0      |

  Rule: Defensive powers come on top of the shield
    > any other defensive powers added on to the vehicle
    > -- icons, Vehicles in Combat

    > would be in addition to this default level of protection
    > -- icons, Vehicles in Combat

    The core book says how many points a power stops, and we take them off each hit first. Since bulletproof glass is
    the example, they help against a called shot too.

    Scenario Outline: Armour spares the vehicle, which still spares the driver
      Given a vehicle with Stamina 6 is hit for <damage>
      And its defensive powers stop 3 points
      Then it is left with Stamina <left>
      And each person inside takes 0

      Examples:
        | damage | left |
        | 2      | 6    |
        | 3      | 6    |
        | 4      | 5    |

    Scenario: Bulletproof glass stops a light called shot
      Given a called shot hits the driver for 1
      And its defensive powers stop 1 point
      Then the driver takes 0

    Scenario: Read the other way, a called shot finds the gap
      Given we read the armoured cabin as bypassed
      And a called shot hits the driver for 1
      And its defensive powers stop 1 point
      Then the driver takes 1

  Rule: The GM may waive the shield
    > skate board will not provide the same protection
    > -- icons, Vehicles in Combat

    > the GM should feel free to waive this rule
    > -- icons, Vehicles in Combat

    The GM says which vehicles are too slight to hide behind. Without the shield, a hit reaches the rider.

    Scenario: A skateboard shields nobody
      Given a vehicle with Stamina 6 is hit for 4
      Then each person inside takes 0
      Given the GM waives the shield
      Then each person inside takes 4
