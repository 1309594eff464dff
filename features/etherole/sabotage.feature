Feature: Sabotage
  An enemy who reaches a crucial place inside a vehicle rolls Mental + Pilot against whoever resists. Net hits buy
  effects, from a table that our copy of the page has lost.

  Rule: A saboteur has to reach somewhere crucial
    > enemy within the vehicle’s internal volume can sabotage
    > -- etherole, Sabotage

    > Sabotaging the vehicle requires you to be at some crucial location
    > -- etherole, Sabotage

    Being aboard is not enough. The GM says which places count.

    Scenario: A saboteur can do nothing until they reach the engine room
      Given Mental 3 and Pilot 2
      And the saboteur is outside
      Then the saboteur pool is illegal because a saboteur has to be at a crucial location
      Given the saboteur is inside
      Then the saboteur pool is illegal because a saboteur has to be at a crucial location
      Given the saboteur is at a crucial location
      Then the saboteur rolls 5 dice

    Scenario: A boarder has to get in, and then get to the engine room
      Given the table sets the die size to 6
      And the table sets the hit number to 4
      And the boarders have not been noticed
      And the dice show 1
      When the saboteur reaches a crucial location
      Then that is illegal because the enemy has not got aboard
      When someone with Physical 1 and Mobility 1 tries to board
      And the boarders make their roll
      And the saboteur sets to work with Mental 3 and Pilot 2
      Then that is illegal because a saboteur has to be at a crucial location
      When the saboteur reaches a crucial location
      And the saboteur sets to work with Mental 3 and Pilot 2
      Then the attempt rolls 5 dice

  Rule: Both sides roll Mental + Pilot
    A saboteur who loses simply has nothing to spend. The six-sided dice below are only an illustration.

    Background:
      Given the saboteur is at a crucial location
      And the maneuverability is -2

    Scenario: One die against one wins a net hit a quarter of the time
      > is a contested roll
      > -- etherole, Sabotage

      > (Mental) + (Pilot) vs (Mental) + (Pilot)
      > -- etherole, Sabotage

      When the saboteur sets to work with Mental 1 and Pilot 0
      And a passenger resists with Mental 0 and Pilot 1
      Then the saboteurs roll is unspecified until the table sets the die size
      Given the table sets the die size to 6
      And the table sets the hit number to 4
      Then the chance that the saboteur wins 1 net hit is 1/4
      And the chance that the saboteur wins 0 net hits is 3/4

    Scenario: With nobody to stop them, every hit counts
      > If there is no opponent … you simply roll unopposed
      > -- etherole, Sabotage

      Given the table sets the die size to 6
      And the table sets the hit number to 4
      When the saboteur sets to work with Mental 1 and Pilot 2
      Then the chance that the saboteur wins 3 net hits is 1/8
      And the chance that the saboteur wins 0 net hits is 1/8

  Rule: A pilot resists sabotage with Maneuverability
    > added to any Mental + Pilot Skill rolls made by the pilot
    > -- etherole, Maneuverability

    The roll for sabotage does not mention it, but it is a Mental + Pilot roll. So a clumsy vehicle is better guarded by
    anyone but its pilot.

    Background:
      Given the maneuverability is -2
      And the saboteur is at a crucial location
      When the saboteur sets to work with Mental 3 and Pilot 2

    Scenario: A bus driver loses two dice, and a passenger does not
      When the pilot resists with Mental 3 and Pilot 4
      Then it is opposed by 5 dice
      When a passenger resists with Mental 3 and Pilot 4
      Then it is opposed by 7 dice

    Scenario: Read as a roll apart, the driver keeps them
      Given we read the sabotage maneuverability as ignored
      When the pilot resists with Mental 3 and Pilot 4
      Then it is opposed by 7 dice

  Rule: What net hits buy is lost
    Our copy of the page lacks the table of effects, so a group has to supply its own.

    Scenario: Two net hits buy something, but we cannot say what
      Given the table sets the die size to 6
      And the table sets the hit number to 4
      And the saboteur is at a crucial location
      And the dice show 0, then 2
      When the saboteur sets to work with Mental 1 and Pilot 2
      And the saboteur makes their roll
      Then what the saboteur buys is nothing
      When the saboteur sets to work with Mental 1 and Pilot 2
      And the saboteur makes their roll
      Then what the saboteur buys is unspecified because the book does not give the sabotage effects
