Feature: Boarding
  Boarders who share a space with a vehicle roll against its pilot or crew, and one net hit gets them in. They may still
  have to fight for it.

  Rule: One net hit gets boarders in, if they have reached the vehicle
    They must first be in a space that it occupies, and a tie keeps them out.

    Scenario: A tie keeps boarders out, and one net hit gets them in
      > 1 net hit by the boarding party is enough to successfully board
      > -- etherole, Boarding Actions

      Given the table sets the die size to 6
      And the table sets the hit number to 5
      And the dice show 0, then 1
      When someone with Physical 1 and Mobility 1 tries to board
      And the defender has Physical 1 and Pilot 0
      And the boarders make their roll
      Then the boarders are kept out
      And the enemy may not target an occupant
      When someone with Physical 1 and Mobility 1 tries to board
      And the defender has Physical 1 and Pilot 0
      And the boarders make their roll
      Then the boarders get in
      And the enemy may target an occupant

    Scenario: Three hits against two get a boarder in, and two do not
      Given the boarder rolls 3 hits and the pilot rolls 2 hits
      Then the boarders get in
      Given the boarder rolls 2 hits and the pilot rolls 2 hits
      Then the boarders are kept out

    Scenario: A roll that was made at the table decides whether the raid goes on
      Given the boarder rolls 3 hits and the pilot rolls 2 hits
      When the saboteur reaches a crucial location
      And the saboteur sets to work with Mental 1 and Pilot 2
      Then the attempt rolls 3 dice

    Scenario: No roll is good enough from the next space
      > a space that the vehicle you’re boarding also occupies
      > -- etherole, Boarding Actions

      Given the boarders are in another space
      And the roll comes to 10 net hits
      Then the boarding success is illegal because boarders have to be in a space that the vehicle occupies
      When someone with Physical 6 and Mobility 6 tries to board
      Then that is illegal because boarders have to be in a space that the vehicle occupies

  Rule: Boarders roll against the pilot or one of the crew
    > opposed roll against the pilot or crew of the vehicle
    > -- etherole, Boarding Actions

    The defender rolls Physical + Pilot as printed, though every other Pilot roll uses Mental, and so adds no
    Maneuverability. We set the same pool against troops. The six-sided dice below are only an illustration.

    Scenario: The pools are known, but the odds wait for a die
      > (Physical + Mobility) vs (Physical + Pilot)
      > -- etherole, Boarding Actions

      When someone with Physical 3 and Mobility 2 tries to board
      And the defender has Physical 1 and Pilot 3
      Then the attempt rolls 5 dice
      And it is opposed by 4 dice
      When the boarders make their roll
      Then that is unspecified until the table sets the die size

    Scenario: Two dice against one can get in, and no dice cannot
      Given the table sets the die size to 6
      And the table sets the hit number to 5
      And the dice show -1, then 2
      When someone with Physical 0 and Mobility 0 tries to board
      And the defender has Physical 1 and Pilot 0
      And we play board with got in yes
      Then that is illegal because cannot come to
      When the boarders make their roll
      And someone with Physical 1 and Mobility 1 tries to board
      And the defender has Physical 1 and Pilot 0
      And the boarders make their roll
      Then the boarders get in

    Scenario: Boarders who have been noticed cannot skip the defender
      When someone with Physical 3 and Mobility 2 tries to board
      And the boarders make their roll
      Then that is illegal because have to roll against a defender

    Scenario: Two dice beat one 11 times in 27, hitting on 5 or 6
      The defender misses 2 times in 3, and one hit then does it, at 5/9. Otherwise it takes two, at 1/9.

      Given the table sets the die size to 6
      And the table sets the hit number to 5
      When someone with Physical 1 and Mobility 1 tries to board
      And the defender has Physical 1 and Pilot 0
      Then the chance that the roll gets them aboard is 11/27

    Scenario: Unseen boarders need just one hit
      > If you’re undetected … roll unopposed
      > -- etherole, Boarding Actions

      Given the table sets the die size to 6
      And the table sets the hit number to 5
      And the boarders have not been noticed
      When someone with Physical 1 and Mobility 1 tries to board
      And the defender has Physical 6 and Pilot 6
      Then it is opposed by 0 dice
      And the chance that the roll gets them aboard is 5/9

    Scenario: Where sixes explode, one die can score twice
      This page has no such rule, but a table may. A 6 and then a 5 or 6 make two hits or more, 1 time in 18.

      Given the table sets the die size to 6
      And the table sets the hit number to 5
      And the table sets the hits to board to 2
      When someone with Physical 1 and Mobility 0 tries to board
      And the defender has Physical 0 and Pilot 0
      Then the chance that the roll gets them aboard is 0
      Given the table sets the exploding dice to yes
      Then the chance that the roll gets them aboard is about 5.6%

    Scenario: Troops board on their leader's dice
      > (Social + Leadership) for troops
      > -- etherole, Boarding Actions

      When a leader with Social 4 and Leadership 3 sends troops
      Then the attempt rolls 7 dice

  Rule: Getting aboard is not taking over
    > boarding does not mean that you now control the vehicle
    > -- etherole, Boarding Actions

    What happens next depends on who is inside.

    Scenario: Even a perfect roll leaves the vehicle to be fought for
      Given the roll comes to 40 net hits
      Then the takeover is up to the GM

    Scenario: No roll hands the boarders control
      Then the takeover is never true
