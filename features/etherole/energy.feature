Feature: Energy and fuel

  Rule: A vehicle holds 5 Energy, and more with Extra Fuel
    > have a maximum of 5 Energy
    > -- etherole, Vehicle Energy

    Class makes no difference: a canoe holds as much as a carrier.

    Scenario: A plain vehicle holds 5 Energy
      Then the max energy is 5

    Scenario Outline: Each purchase of Extra Fuel adds 1
      > increase this amount with mods
      > -- etherole, Vehicle Energy

      > Adds 1 Energy to the maximum
      > -- etherole, Extra Fuel

      Given Extra Fuel bought <times> times
      Then the max energy is <energy>

      Examples:
        | times | energy |
        | 1     | 6      |
        | 3     | 8      |
        | 10    | 15     |

  Rule: A Technopath can pay in the vehicle's place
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

    Scenario: A pilot who is no Technopath cannot pay for the vehicle
      Given the vehicle has 5 Energy and the pilot has 4
      When the pilot pays 1 Energy in its place
      Then that is illegal because only a Technopath

    Scenario: The book is silent on an empty tank
      Given the vehicle has 2 Energy and the pilot has 4
      When the vehicle spends 2 Energy
      Then the vehicle has 0 Energy left
      When the vehicle spends 1 Energy
      Then that is unspecified because Energy runs out

  @topic-chases
  Rule: Fuel matters in fights and chases, and otherwise if the GM likes
    The book makes fuel optional outside fights and chases, so we take it to count in them. An Efficient vehicle is
    excused everywhere but in combat. As printed, that excuses it in a chase too.

    Scenario: A long journey costs what the GM says
      > subtract energy from the vehicle every so often
      > -- etherole, Vehicles Outside of Combat or Chase Scenes

      Then fuel matters in combat
      And fuel matters in a chase
      But whether fuel matters on a journey is up to the GM

    Scenario: An Efficient vehicle needs fuel only to fight
      > need not worry about fuel or maintenance when outside of combat
      > -- etherole, Efficient

      Given an Efficient vehicle
      Then fuel does not matter on a journey
      And fuel does not matter in a chase
      But fuel matters in combat
