Feature: Buying a vehicle
  A vehicle costs its class in asset points, and each mod, weapon and point of Armor adds to that. It may use all the
  points that were invested in it, and no more.

  @topic-building
  Rule: A vehicle costs its class
    > cost … with no special mods is equal to the Vehicle Class
    > -- etherole, Vehicles At Character Creation

    That holds for a car or a boat. An aircraft cannot do without flight, and we charge for it on top.

    Scenario: A van costs 3 points, and a carrier 9
      > This rating determines … the buy cost for the vehicle asset
      > -- etherole, Vehicle Class

      Given a class 3 design for ground
      Then it costs 3 points
      Given a class 9 design for water
      Then it costs 9 points

    Scenario: The smallest modern aircraft costs 5, not 1
      Given a class 1 design for air
      Then it costs 5 points

    Scenario: A plain vehicle can cost more than its class, but never less
      Then it is always true that a vehicle never costs less than its class
      But it is not always true that a vehicle with one required mod and no others costs its class
      And the smallest counterexample is vehicle class 1, terrain air, setting modern

  Rule: Armor and weapons cost their ratings
    The tables of armor and weapons are elsewhere in the game, so a design gives only the ratings.

    Background:
      Given a class 2 design for ground

    Scenario: Armor of rating 3 adds 3 points to a car's price, and 3 dice to its Soak
      > Cost: Equal to armor rating
      > -- etherole, Armored

      > vehicle is armored for combat
      > -- etherole, Armored

      > pay asset points equal to the armor rating
      > -- etherole, Armored

      Given Mental 3 and Pilot 4
      Then it soaks with 7 dice
      When the player adds armor of rating 3
      Then it costs 5 points
      And it soaks with 10 dice

    Scenario: Each weapon is paid for, and then can be used
      > Cost: Equal to weapon rating
      > -- etherole, Armed

      > vehicle is armed for combat
      > -- etherole, Armed

      > asset buy cost is equal to the weapon’s rating
      > -- etherole, Armed

      Then the pilot may not fire on a target ahead
      When the player adds a ranged weapon of rating 4
      Then it costs 6 points
      And the pilot may fire on a target ahead
      And it has no Parry
      When the player adds a melee weapon of rating 1
      Then it costs 7 points
      And it has a Parry

  @topic-building
  Rule: The points invested pay for the vehicle and then for its mods
    > player will choose how many points to invest in their vehicle asset
    > -- etherole, Vehicles At Character Creation

    > points can be used to purchase a vehicle, and/or add mods
    > -- etherole, Vehicles At Character Creation

    A design may use every point, and no more. One that costs more can be drawn up, but not driven.

    Scenario: Six points stretch to a van with two mods
      > If the player has more vehicle asset points available
      > -- etherole, Vehicles At Character Creation

      > may spend them on vehicle mods
      > -- etherole, Vehicles At Character Creation

      Given the player invests 6 points
      And a class 3 design for ground
      Then 3 points are left
      When the player adds Extra Fuel
      And the player adds Efficient
      Then 0 points are left
      When the player adds Ejection System
      Then the points left is illegal because the vehicle costs more than was invested

    Scenario: The same van is out of reach on two points, and leaves change from ten
      Given a class 3 design for ground
      And the player invests 2 points
      Then the points left is illegal because the vehicle costs more than was invested
      Given the player invests 10 points
      Then 7 points are left

    Scenario: A bus that the player cannot pay for goes nowhere until its armor comes off
      Given a class 4 design for ground
      And the player invests 5 points
      And a rider aboard a parked vehicle
      When the player adds armor of rating 2
      And the vehicle moves
      Then that is illegal because the vehicle costs more than was invested
      When the player adds armor of rating 1
      And the vehicle moves
      Then the vehicle has come 3 spaces

    Scenario: A van that is known only by its class is still out of reach on two points
      Given a class 3 vehicle
      And the player invests 2 points
      When it is fuelled
      Then that is illegal because the vehicle costs more than was invested

    Scenario: A bus with every kind of mod costs 32 points
      That is 4 for the class, 12 for terrain, 2 for armor, 3 for the weapon, and 2 + 3 + 2 + 1 + 2 + 1 for the mods.

      Given a class 4 design for ground, water and air
      When the player adds armor of rating 2
      And the player adds a melee weapon of rating 3
      And the player adds Maneuverability 1
      And the player adds Extra Passengers 2
      And the player adds Extra Fuel
      And the player adds Efficient
      And the player adds Exotic Environment
      And the player adds Exotic Environment
      And the player adds Ejection System
      Then it costs 32 points
      And it has Armor 2
      And it seats 400 passengers
      And its Maneuverability is 0
      And it could haul 4000 tons
      And it holds 6 Energy
      And it needs no fuel outside combat
      And its occupants can eject

    Scenario: A diving boat pays for the one extreme place that it can reach
      > vehicle may go into an extreme place
      > -- etherole, Exotic Environment

      Given a class 3 design for water
      Then it can enter 0 exotic environments
      When the player adds Exotic Environment
      Then it can enter 1 exotic environment
      And it costs 4 points
      When the player adds Exotic Environment
      Then it can enter 2 exotic environments
      And it costs 5 points

    Scenario: A mod that does not fit is not sold
      Given a class 1 design for ground
      When the player adds Maneuverability 1
      Then that is illegal because there is no class 0 to borrow from

  @topic-building
  Rule: A party can pool its points
    > Multiple players may want to spend their Asset points on improvements
    > -- etherole, Party Bought Vehicle Mod Assets

    > to break the asset rating cap … should be done with caution
    > -- etherole, Party Bought Vehicle Mod Assets

    Going over the tier's cap is the GM's call. The caps are not on this page, so a table has to set its own.

    Scenario: Three players may reach the cap, and pass it only with the GM's leave
      Given the players put in 4, 3 and 2 points
      Then the party points is unspecified until the table sets the asset rating cap
      Given the table sets the asset rating cap to 9
      Then the party has 9 points to spend
      Given the players put in 4, 3 and 3 points
      Then the party points is up to the GM

    Scenario: Two players fit out a van that neither could afford
      Given the table sets the asset rating cap to 9
      And the players put in 3 and 2 points
      And a class 3 design for ground
      When they pool their points
      And the player adds Extra Fuel
      Then 0 points are left
      And it holds 6 Energy
