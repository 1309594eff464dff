Feature: Ground, water and air

  Rule: Every vehicle drives, sails or flies
    It goes only where its required mods take it.

    Scenario: A vehicle that goes nowhere cannot be bought
      > required to select 1 of the following
      > -- etherole, Required Vehicle Mods

      Given a vehicle built for nothing
      Then the terrain cost is illegal because drive, sail or fly

    Scenario: A car drives for free, and does nothing else
      > Cost: 0 … functions on the ground … cannot also function
      > -- etherole, Ground Vehicle

      Given a vehicle built for ground
      Then the terrain cost is 0
      And it functions on the ground
      But it does not function in water
      And it does not function in the air

    Scenario: A boat sails for free, and does nothing else
      > Cost: 0 … functions in water … cannot also function
      > -- etherole, Aquatic Vehicle

      Given a vehicle built for water
      Then the terrain cost is 0
      And it functions in water
      But it does not function on the ground
      And it does not function in the air

    Scenario: A flyer reaches space where that is common
      > can fly … If space travel is common in your setting
      > -- etherole, Flying Vehicle

      Given a vehicle built for air
      Then it functions in the air
      But it cannot go into space
      Given space travel is common
      Then it can go into space
      Given a vehicle built for ground and water
      Then it cannot go into space

  Rule: The price of flight depends on the setting
    > Variable cost, set by GM based on setting
    > -- etherole, Flying Vehicle

    The GM's price stands if they name one. Where nothing flies they have to, and it is 10 or more.

    Scenario: Flight is free among starships and costs 4 today
      > 0 points if in setting with very common flight
      > -- etherole, Flying Vehicle

      > 4 points in modern settings
      > -- etherole, Flying Vehicle

      Given a common flight setting
      Then the flight cost is 0
      Given a modern setting
      Then the flight cost is 4
      Given the GM asks 6 points for flight
      Then the flight cost is 6

    Scenario: Where nothing flies, it takes the GM's leave and at least 10 points
      > 10+ points … lack flying technology … GM approval
      > -- etherole, Flying Vehicle

      Given a flightless setting
      Then the flight cost is up to the GM
      Given the GM asks 9 points for flight
      Then the flight cost is illegal because at least 10 points
      Given the GM asks 10 points for flight
      Then the flight cost is 10

  Rule: A second kind of terrain costs extra
    > more than 1, there will be an additional cost
    > -- etherole, Required Vehicle Mods

    > Cost: 0 or 4 … 4 point version may be added
    > -- etherole, Ground Vehicle

    > Cost: 0 or 4 … 4 point version may be added
    > -- etherole, Aquatic Vehicle

    The free versions rule out going anywhere else, yet the paid ones can be added to them. We give an amphibian one
    terrain free, and make a flyer pay for each.

    Scenario Outline: An amphibian pays 4 and a flying car 8
      Given a vehicle built for <terrains>
      And a <setting> setting
      Then the terrain cost is <cost>

      Examples:
        | terrains              | setting       | cost |
        | ground and water      | modern        | 4    |
        | ground and air        | modern        | 8    |
        | water and air         | modern        | 8    |
        | ground, water and air | modern        | 12   |
        | ground and air        | common flight | 4    |

    Scenario: With one always free, the flying car pays only for flight
      Given we read the free terrain as always
      And a vehicle built for ground and air
      Then the terrain cost is 4

    Scenario: Read strictly, the amphibian pays for both
      Given we read the free terrain as only alone
      And a vehicle built for ground and water
      Then the terrain cost is 8
