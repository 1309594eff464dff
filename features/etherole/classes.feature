Feature: Classes of vehicle
  A vehicle's class, from 1 to 9, sets its Speed, seats, Size, health and Maneuverability. Each seat that is given up
  makes room for ten tons of cargo.

  @topic-building
  Rule: A vehicle's class gives it its stats
    > This rating determines the base stats of the vehicle
    > -- etherole, Vehicle Class

    Our copy of the page has lost its table of stats. These rows come from the same page at etherole.com, and the text
    itself confirms only the 50 passengers of class 4.

    Scenario Outline: Each class has its own row
      Given a class <class> vehicle
      Then its Speed is <speed>
      And it seats <passengers> passengers
      And its Size is <size>
      And it is listed with <health> health
      And its Maneuverability is <maneuverability>

      Examples:
        | class | speed | passengers | size | health | maneuverability | note                     |
        | 1     | 2     | 1          | 1    | 7      | +6              | motorcycle, canoe, horse |
        | 2     | 2     | 5          | 2    | 9      | +3              | car, skiff               |
        | 3     | 3     | 15         | 3    | 10     | 0               | van, speedboat           |
        | 4     | 3     | 50         | 4    | 12     | -2              | bus, corvette            |
        | 5     | 2     | 200        | 4    | 13     | -4              | train, destroyer         |
        | 6     | 2     | 400        | 5    | 15     | -6              | cruiser                  |
        | 7     | 2     | 800        | 5    | 16     | -8              | battlecruiser            |
        | 8     | 2     | 1600       | 6    | 18     | -10             | battleship               |
        | 9     | 1     | 3200       | 7    | 20     | -12             | aircraft carrier         |

    Scenario: A higher class is roomier, tougher and clumsier, but not always faster
      Given it is fitted with nothing
      Then the passengers of the stat block never falls as the vehicle class rises
      And the health of the stat block never falls as the vehicle class rises
      And the maneuverability of the stat block never rises as the vehicle class rises
      But it is not always true that the speed of the stat block never falls as the vehicle class rises
      And the smallest counterexample is vehicle class 4

  Rule: Listed health already allows for Size
    > Size has already been factored into this
    > -- etherole, Total Health

    A vehicle starts with the health in its row, and nothing is added for being large.

    Scenario: A Size 7 carrier has the 20 health that is listed
      When a new class 9 vehicle sets out
      Then its maximum health is 20
      And it carries 0 damage

    Scenario: A larger vehicle always has more health
      > affects the vehicle’s maximum health
      > -- etherole, Size

      Then it is always true that of two classes, the one with more Size has more health

  Rule: Seats are limited, and the pilot does not take one
    The limit counts passengers alone.

    Scenario: A motorcycle takes a rider and a pillion
      > pilot of the vehicle does not count toward the passenger max
      > -- etherole, Max Passengers

      Given a class 1 vehicle
      Then it holds 2 people, counting the pilot

    Scenario: A bus has no fifty-first seat
      > number of passengers the vehicle can carry
      > -- etherole, Max Passengers

      Given a class 4 vehicle
      And 50 seats kept for passengers
      Then it has room for 0 tons of cargo
      Given 51 seats kept for passengers
      Then the cargo tons are illegal because the vehicle does not have that many seats

  Rule: Each seat given up holds ten tons
    > You may exchange passenger room for cargo room
    > -- etherole, Max Passengers

    > 1 passenger for 10 tons of cargo
    > -- etherole, Max Passengers

    Only whole seats are traded.

    @worked-example
    Scenario: A class 4 vehicle with 30 passengers hauls 200 tons
      > on a class 4 vehicle with max passengers = 50
      > -- etherole, Max Passengers

      > could opt to have 30 passengers and 200 tons of cargo space
      > -- etherole, Max Passengers

      Given a class 4 vehicle
      And 30 seats kept for passengers
      Then it has room for 200 tons of cargo

    Scenario: A bus that gives up 15 of its 50 seats hauls 150 tons
      Given a class 4 vehicle with room for 50 passengers
      And the crew converts 15 seats to cargo
      Then it has room left for 35 passengers
      And it has room for 150 tons of cargo
      Given the crew converts 51 seats to cargo
      Then the seats left are illegal because the vehicle does not have that many seats

    Scenario: A motorcycle without its pillion seat hauls ten tons
      Given a class 1 vehicle
      And 0 seats kept for passengers
      Then it has room for 10 tons of cargo

    Scenario: Nobody rides pillion once that seat holds cargo
      Given a class 1 vehicle
      And the crew converts 1 seat to cargo
      And a rider aboard a vehicle that is under way
      When the vehicle moves
      Then that is illegal because the vehicle does not have that many seats

    Scenario: No room is gained or lost in the trade
      Given a class 5 vehicle
      Then it is always true that seats kept and seats given to cargo add up to the whole

  Rule: Trading seats for cargo takes time
    > This exchange cannot be undertaken in the blink of an eye
    > -- etherole, Max Passengers

    > will need substantial work to convert cargo space into passenger space
    > -- etherole, Max Passengers

    The book speaks of work to turn cargo space back into seats. We take it that a refit in either direction outlasts any
    fight or chase, and otherwise takes as long as the GM says.

    Scenario: Nobody fits new seats under fire
      Then a refit in combat is illegal because a refit is too much work
      And a refit in a chase is illegal because a refit is too much work
      But a refit on a journey is up to the GM
