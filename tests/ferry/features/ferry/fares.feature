@topic-money
Feature: Fares

  Rule: Every rider pays
    > costs 3 pennies for each rider, less 1
    > -- ferry, Fares

    A return ticket takes a penny off the whole party.

    @worked-example
    Scenario: Two riders pay six pennies
      Given 2 riders come aboard
      Then they pay 6 pennies

    Scenario: A return ticket saves a penny
      Given the riders are 2
      And they hold a return ticket
      Then the fare is 5

    Scenario: More riders never pay less
      Then the fare never falls as the riders rise

    Scenario: An empty ferry with a return ticket would be owed a penny
      Then it is not always true that the fare is at least 0
      And the smallest counterexample is riders 0, returning true

  Rule: Six is a full boat
    > seats 6 riders at most
    > -- ferry, Fares

    Scenario Outline: The seventh rider is turned away
      Given the riders are <riders>
      Then the fare is <fare>

      Examples:
        | riders | fare    |
        | 6      | 18      |
        | 7      | illegal |

  Rule: The guild takes half
    > Half of the fare goes to the guild
    > -- ferry, Fares

    @worked-example
    Scenario: The ferryman keeps the odd penny
      Given the riders are 1
      Then the guild share is 1

    Scenario: Read the other way, the guild gets it
      Given we read the odd penny as up
      And the riders are 1
      Then the guild share is 2

    Scenario: The ferryman is never the poorer
      Then it is always true that the guild never takes more than the ferryman keeps

  Rule: Some fares are not in the book
    > The GM sets the fare for livestock
    > -- ferry, Fares

    Scenario: Goats are the GM's business
      Then the livestock fare is up to the GM

    Scenario: Night crossings need a surcharge from the table
      Given the riders are 1
      Then the night fare is unspecified until the table sets the night surcharge
      Given the table sets the night surcharge to 2
      Then the night fare is 5
