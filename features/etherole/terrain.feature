Feature: Ground, water and air
  Every vehicle drives, sails or flies, and goes nowhere else unless it pays to. Ground or water alone is free, and the
  setting decides what flight costs.

  Rule: Every vehicle drives, sails or flies
    It goes only where its required mods take it.

    Scenario: A vehicle that goes nowhere cannot be bought
      > You are required to select 1 of the following
      > -- etherole, Required Vehicle Mods

      Given a vehicle built for nothing
      Then the terrain cost is illegal because a vehicle has to drive, sail or fly

    Scenario: A car drives for free, and does nothing else
      > Cost: 0 or 4
      > -- etherole, Ground Vehicle

      > vehicle functions on the ground
      > -- etherole, Ground Vehicle

      > 0 point version cannot also function in water or fly
      > -- etherole, Ground Vehicle

      Given a vehicle built for ground
      Then its required mods cost 0 points
      And it functions on the ground
      But it does not function in water
      And it does not function in the air

    Scenario: For 4 points a boat can drive up the beach
      > Cost: 0 or 4
      > -- etherole, Ground Vehicle

      Given a vehicle built for water
      Then it does not function on the ground
      Given a vehicle built for water and ground
      Then it functions on the ground
      And its required mods cost 4 points

    Scenario: A boat sails for free, and does nothing else
      > Cost: 0 or 4
      > -- etherole, Aquatic Vehicle

      > vehicle functions in water
      > -- etherole, Aquatic Vehicle

      > 0 point version cannot also function on the ground or fly
      > -- etherole, Aquatic Vehicle

      Given a vehicle built for water
      Then its required mods cost 0 points
      And it functions in water
      But it does not function on the ground
      And it does not function in the air

    Scenario: For 4 points a starship can put to sea
      > Cost: 0 or 4
      > -- etherole, Aquatic Vehicle

      Given a common flight setting
      And a vehicle built for air
      Then it does not function in water
      And its required mods cost 0 points
      Given a vehicle built for air and water
      Then it functions in water
      And its required mods cost 4 points

    Scenario: A flyer reaches space where that is common
      > If space travel is common … the vehicle can operate in space
      > -- etherole, Flying Vehicle

      Given a vehicle built for air
      Then it functions in the air
      But it cannot go into space
      Given space travel is common
      Then it can go into space
      Given a vehicle built for ground and water
      Then it cannot go into space

  Rule: The price of flight depends on the setting
    > Variable cost, set by GM
    > -- etherole, Flying Vehicle

    The GM's price stands if they name one. Where nothing flies they have to, and it is 10 or more.

    Scenario: Flight is free among starships and costs 4 today
      > 0 points if in setting with very common flight
      > -- etherole, Flying Vehicle

      > 4 points in modern settings with airplanes
      > -- etherole, Flying Vehicle

      Given a common flight setting
      Then flight costs 0 points
      Given a modern setting
      Then flight costs 4 points
      Given the GM asks 6 points for flight
      Then flight costs 6 points
      Given a vehicle built for air
      Then it functions in the air
      And its required mods cost 6 points

    Scenario: A car leaves the ground only once flight is paid for
      > vehicle can fly
      > -- etherole, Flying Vehicle

      Given a vehicle built for ground
      Then it does not function in the air
      Given a vehicle built for ground and air
      Then it functions in the air
      And its required mods cost 8 points

    Scenario: Where nothing flies, it takes the GM's leave and at least 10 points
      > 10+ points in settings which lack flying
      > -- etherole, Flying Vehicle

      > GM approval
      > -- etherole, Flying Vehicle

      Given a flightless setting
      Then the flight cost is up to the GM
      Given the GM asks 9 points for flight
      Then the flight cost is illegal because flight costs at least 10 points
      Given the GM asks 10 points for flight
      Then flight costs 10 points

  Rule: A second kind of terrain costs extra
    > If you wish to select more than 1
    > -- etherole, Required Vehicle Mods

    > will be an additional cost
    > -- etherole, Required Vehicle Mods

    > 4 point version may be added to vehicles … in air or sea
    > -- etherole, Ground Vehicle

    > 4 point version may be added to vehicles … in air or ground
    > -- etherole, Aquatic Vehicle

    The free versions rule out going anywhere else, yet the paid ones can be added to them. We give an amphibian one
    terrain free, and make a flyer pay for each.

    Scenario Outline: An amphibian pays 4 and a flying car 8
      Given a vehicle built for <terrains>
      And a <setting> setting
      Then its required mods cost <cost> points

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
      Then its required mods cost 4 points

    Scenario: Read strictly, the amphibian pays for both
      Given we read the free terrain as only alone
      And a vehicle built for ground and water
      Then its required mods cost 8 points
