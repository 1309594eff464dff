Feature: Optional mods
  Each optional mod has a set price, and only Extra Fuel and Exotic Environment can be bought twice. Some lend the
  vehicle the Maneuverability or the seats of another class.

  Rule: A Maneuverability mod borrows the handling of a lower class
    It changes nothing else about the vehicle.

    Scenario: For 2 points a bus handles like a van
      > Cost: 2
      > -- etherole, Maneuverability Mod 1

      > Use the maneuverability rating for a vehicle 1 class lower
      > -- etherole, Maneuverability Mod 1

      Given a class 4 vehicle
      And it is fitted with Maneuverability 1
      Then the mods cost 2 points
      And its Maneuverability is 0
      And it seats 50 passengers

    Scenario: For 4 points a bus handles like a car
      > Cost: 4
      > -- etherole, Maneuverability Mod 2

      > Use the maneuverability rating for a vehicle 2 classes lower
      > -- etherole, Maneuverability Mod 2

      Given a class 4 vehicle
      And it is fitted with Maneuverability 2
      Then the mods cost 4 points
      And its Maneuverability is +3

  Rule: An Extra Passengers mod borrows the room of a higher class
    The room is shared between passengers and cargo as usual.

    Scenario: For 1 point a car has the room of a van
      > Cost: 1
      > -- etherole, Extra Passengers 1

      > up 1 Class for the purposes of passengers or cargo
      > -- etherole, Extra Passengers 1

      Given a class 2 vehicle
      And it is fitted with Extra Passengers 1
      Then the mods cost 1 point
      And it seats 15 passengers
      And its Maneuverability is +3
      Given 10 seats kept for passengers
      Then it has room for 50 tons of cargo

    Scenario: For 3 points a car has the room of a bus
      > Cost: 3
      > -- etherole, Extra Passengers 2

      > up 2 Classes for the purposes of passengers or cargo
      > -- etherole, Extra Passengers 2

      Given a class 2 vehicle
      And it is fitted with Extra Passengers 2
      Then the mods cost 3 points
      And it holds 51 people, counting the pilot
      Given 0 seats kept for passengers
      Then it has room for 500 tons of cargo

  Rule: A mod cannot borrow from a class that does not exist
    > Use the maneuverability rating for a vehicle 1 class lower
    > -- etherole, Maneuverability Mod 1

    The book does not say what happens at either end of the table. We refuse the mod.

    Scenario: A motorcycle gets no nimbler and a carrier no roomier
      Given a class 1 vehicle
      And it is fitted with Maneuverability 1
      Then the stat block is illegal because there is no class 0
      Given a class 9 vehicle
      And it is fitted with Extra Passengers 1
      Then the stat block is illegal because there is no class 10

    Scenario: Read leniently, the mod stops at the end of the table
      Given we read the missing class as nearest
      And a class 2 vehicle
      And it is fitted with Maneuverability 2
      Then its Maneuverability is +6
      Given a class 8 vehicle
      And it is fitted with Extra Passengers 2
      Then it seats 3200 passengers

    Scenario: Not every class has a use for every mod
      Then it is not always true that a mod that borrows from another class always helps
      And the smallest counterexample is vehicle class 1, mod maneuverability 1

  Rule: A mod in two versions is bought once, in one of them
    > up 1 Class for the purposes of passengers or cargo
    > -- etherole, Extra Passengers 1

    The book does not forbid stacking them, but it says so when a mod may be bought again.

    Scenario Outline: The versions neither repeat nor combine
      Given it is fitted with <first> and <second>
      Then the mods cost is illegal because <first> cannot be bought <reason>

      Examples:
        | first              | second             | reason        |
        | Extra Passengers 1 | Extra Passengers 1 | twice         |
        | Extra Passengers 2 | Extra Passengers 2 | twice         |
        | Extra Passengers 1 | Extra Passengers 2 | together with |
        | Maneuverability 1  | Maneuverability 1  | twice         |
        | Maneuverability 2  | Maneuverability 2  | twice         |
        | Maneuverability 2  | Maneuverability 1  | together with |

    Scenario: If the versions combine, a bus can handle like a motorcycle
      Given we read the stacking as both versions
      And a class 4 vehicle
      And it is fitted with Maneuverability 1 and Maneuverability 2
      Then its Maneuverability is +6
      And the mods cost 6 points
      Given it is fitted with Maneuverability 1 and Maneuverability 1
      Then the mods cost is illegal because Maneuverability 1 cannot be bought twice

    Scenario: If the mods repeat, two of Extra Passengers 1 undercut Extra Passengers 2
      Given we read the stacking as any number
      And a class 2 vehicle
      And it is fitted with Extra Passengers 1 and Extra Passengers 1
      Then it seats 50 passengers
      And the mods cost 2 points

    Scenario: The same room has one price only while the mods do not repeat
      Then it is always true that two classes of extra room have one price
      Given we read the stacking as any number
      Then it is not always true that two classes of extra room have one price
      And the smallest counterexample is mods (extra passengers 1, extra passengers 1)

  Rule: The other mods have flat prices
    Extra Fuel and Exotic Environment can be bought again and again, and the rest only once.

    Scenario: Extra Fuel is 2 points for each Energy
      > Cost: 2
      > -- etherole, Extra Fuel

      > Adds 1 Energy to the maximum
      > -- etherole, Extra Fuel

      > May be purchased multiple
      > -- etherole, Extra Fuel

      Given it is fitted with Extra Fuel, Extra Fuel and Extra Fuel
      Then the mods cost 6 points
      And a full tank is 8 Energy

    Scenario: Each exotic environment is 1 point
      > Cost: 1 per environment
      > -- etherole, Exotic Environment

      Given it is fitted with Exotic Environment and Exotic Environment
      Then the mods cost 2 points

    Scenario Outline: Efficient and an ejection system are 1 point each, once
      > Cost: 1
      > -- etherole, Efficient

      > Cost: 1
      > -- etherole, Escape/Ejection System

      Given it is fitted with <mod>
      Then the mods cost 1 point
      Given it is fitted with <mod> and <mod>
      Then the mods cost is illegal because <mod> cannot be bought twice

      Examples:
        | mod             |
        | Efficient       |
        | Ejection System |

    Scenario: The order of purchase does not matter
      Then it is always true that the order in which mods are bought makes no difference to their cost
