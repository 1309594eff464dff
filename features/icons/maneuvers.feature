Feature: Maneuvers

  A driver who beats a rival in a test can hamper them with a temporary aspect, and tag it once for free. The book gives
  one example, and points to an article for the rest.

  Rule: The outcome is the effort less the difficulty
    > Compared to Frostbite’s difficulty of 7 … that is an outcome of 3
    > -- icons, Maneuvers in Vehicle Combat

    This book fixes only that 3 is major and that 5 is massive. The other bands come from accounts of the 2010 core
    rules, in which a tie succeeds.

    @worked-example
    Scenario: Inferno melts the tread of Frostbite's tank
      > rolls a Coordination test and gets an effort of 10
      > -- icons, Maneuvers in Vehicle Combat

      > an outcome of 3; which is a major success
      > -- icons, Maneuvers in Vehicle Combat

      > a damaged tread for the rest of this chapter
      > -- icons, Maneuvers in Vehicle Combat

      > Inferno gets a free tag for that aspect
      > -- icons, Maneuvers in Vehicle Combat

      The example does not say whether the Coordination of 5 is Frostbite's or the tank's, so here it is both. Nor
      does it say how Inferno came to 10, so we give him Coordination 6 and a roll of 4.

      Given a driver of Coordination 5 in a vehicle of Coordination 5
      And the driver is an Expert
      And the dice show 4
      When someone tries a maneuver at 6 against that driver
      Then the effort is 10
      And they bring 7 to a contest of driving
      And the outcome is 3
      And it is a major success
      And the aspect lasts the chapter
      And it comes with 1 free tag

    Scenario Outline: Each degree begins at its own outcome
      Given the outcome is <outcome>
      Then the degree of success is <degree>

      Examples:
        | outcome | degree   |
        | -1      | failure  |
        | 0       | moderate |
        | 2       | moderate |
        | 3       | major    |
        | 4       | major    |
        | 5       | massive  |

  Rule: A successful maneuver places an aspect
    > a character can (with a successful test) place a temporary aspect
    > -- icons, Maneuvers in Vehicle Combat

    A major success or better lasts the chapter. That a moderate one is good for a single tag comes from outside this
    book.

    Scenario: A failed maneuver leaves no mark
      Given the outcome is -1
      Then no aspect is placed

    Scenario Outline: A better success lasts longer, and gives no more tags
      Given the outcome is <outcome>
      Then the aspect lasts <duration>
      And it comes with 1 free tag

      Examples:
        | outcome | duration     |
        | 2       | until tagged |
        | 5       | the chapter  |
