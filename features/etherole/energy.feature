Feature: Energy and fuel
  Every vehicle holds 5 Energy, and 1 more for each purchase of Extra Fuel. Fuel counts in fights and chases, and
  elsewhere only if the GM likes.

  Rule: A vehicle holds 5 Energy, and more with Extra Fuel
    > vehicles have a maximum of 5 Energy
    > -- etherole, Vehicle Energy

    Class makes no difference: a canoe holds as much as a carrier.

    Scenario: A plain vehicle holds 5 Energy
      Then a full tank is 5 Energy

    Scenario Outline: A canoe and a carrier are fuelled to the same 5 Energy
      Given a class <class> vehicle
      When it is fuelled
      Then the vehicle has 5 Energy left

      Examples:
        | class |
        | 1     |
        | 9     |

    Scenario: No run of moves overfills the tank
      Then it is always true that a vehicle never has more Energy than it can hold

    Scenario: A plain van has no sixth point of Energy to spend
      Given a class 3 vehicle
      And the vehicle has 6 Energy and the pilot has 4
      When the vehicle spends 1 Energy
      Then that is illegal because the vehicle holds at most 5 Energy

    Scenario Outline: Each purchase of Extra Fuel adds 1
      > can increase this amount with mods
      > -- etherole, Vehicle Energy

      > Adds 1 Energy to the maximum
      > -- etherole, Extra Fuel

      Given Extra Fuel bought <times> times
      Then a full tank is <energy> Energy

      Examples:
        | times | energy |
        | 1     | 6      |
        | 3     | 8      |
        | 10    | 15     |

  Rule: A Technopath can pay in the vehicle's place
    > Technopath power can allow you
    > -- etherole, Vehicle Energy

    > spend your own energy in lieu of your vehicle’s
    > -- etherole, Vehicle Energy

    What costs Energy, and what happens when it runs out, are not on this page.

    Scenario: A Technopath spares the tank
      Given the vehicle has 5 Energy and the pilot has 4
      And the pilot is a Technopath
      When the vehicle spends 1 Energy
      And the pilot pays 4 Energy in its place
      Then the vehicle has 4 Energy left
      And the pilot has 0 Energy left

    Scenario: Fuel fills the vehicle, and not the Technopath who paid for it
      Given a class 2 vehicle
      And the vehicle has 2 Energy and the pilot has 4
      And the pilot is a Technopath
      When the pilot pays 3 Energy in its place
      And it is fuelled
      Then the vehicle has 5 Energy left
      And the pilot has 1 Energy left

    Scenario: A pilot who is no Technopath cannot pay for the vehicle
      Given the vehicle has 5 Energy and the pilot has 4
      When the pilot pays 1 Energy in its place
      Then that is illegal because only a Technopath can spend their own Energy for a vehicle

    Scenario: The book does not fill a tank on the move
      Given a class 2 vehicle
      And a rider aboard a vehicle that is under way
      When the vehicle moves
      And it is fuelled
      Then that is unspecified because fitted out or fuelled on the move
      When the pilot parks
      And it is fuelled
      Then the vehicle has 5 Energy left

    Scenario: The book is silent on an empty tank
      Given the vehicle has 2 Energy and the pilot has 4
      When the vehicle spends 2 Energy
      Then the vehicle has 0 Energy left
      When the vehicle spends 1 Energy
      Then that is unspecified because the book does not say what happens when Energy runs out

  @topic-chases
  Rule: Fuel matters in fights and chases, and otherwise if the GM likes
    The book makes fuel optional outside fights and chases, so we take it to count in them. An Efficient vehicle is
    excused everywhere but in combat. As printed, that excuses it in a chase too.

    Scenario: A long journey costs what the GM says, out of the tank
      > If you want fuel and/or maintenance to be a concern
      > -- etherole, Vehicles Outside of Combat or Chase Scenes

      > subtract energy from the vehicle every so often
      > -- etherole, Vehicles Outside of Combat or Chase Scenes

      Then fuel matters in combat
      And fuel matters in a chase
      But whether fuel matters on a journey is up to the GM
      Given a class 2 vehicle
      When it is fuelled
      And the vehicle spends 2 Energy
      Then the vehicle has 3 Energy left

    Scenario: An Efficient vehicle needs fuel only to fight
      > need not worry about fuel or maintenance when outside of combat
      > -- etherole, Efficient

      Given an Efficient vehicle
      Then fuel does not matter on a journey
      And fuel does not matter in a chase
      But fuel matters in combat
