Feature: From take-off to landing

  Rule: A flight starts and ends at the runway speed
    > listed air speed before they can take off
    > -- faserip, Speed

    > landing at higher than that speed requires a Control FEAT
    > -- faserip, Speed

    A plane gathers speed on the land column, flies on the Air column, and has to slow again before it comes down.

    Scenario: A light plane flies a circuit
      Given a parked plane with Good Speed
      When the plane speeds up
      And the plane takes off
      Then that is illegal because not at its take-off speed
      When the plane speeds up
      And the plane takes off
      Then the plane has left the ground
      When the plane speeds up
      And the plane speeds up
      Then the plane moves 8 areas
      When the plane slows down
      And the plane lands
      Then the plane has touched down
      And the plane moves 4 areas
      And the pilot owes no FEAT
      When the plane slows down
      And the plane slows down
      Then the plane moves 0 areas

    Scenario: A pilot who does not slow down has to roll
      Given a plane with Good Speed, flying at 8 areas a round
      When the plane lands
      Then the pilot owes a FEAT
      When the plane lands
      Then that is illegal because already on the ground

    Scenario: No order of moves gets round the runway speed
      Then it is always true that no plane takes off too slowly, or lands too fast without a FEAT

  Rule: A plane keeps its areas when it changes columns
    > a ground speed of equal rank to their listed air speed
    > -- faserip, Speed

    > the ground equivalent of its air rank speed
    > -- faserip, Speed

    One rank means far more areas in the air than on the ground, and the page does not say which of the two carries
    over. We keep the areas, so that a plane still has to accelerate after lift-off and brake before touchdown.

    Scenario: A military jet lifts off at 12 areas and goes on to 14
      Given a plane with Shift X Speed, taxiing at 12 areas a round
      When the plane takes off
      Then the plane moves 12 areas
      When the plane speeds up
      Then the plane moves 14 areas

    Scenario: Keeping its rank, the jet leaps to 50 and can land from there
      Given we read the column change as keeping rank
      And a plane with Shift X Speed, taxiing at 12 areas a round
      When the plane takes off
      Then the plane moves 50 areas
      When the plane lands
      Then the plane moves 12 areas
      And the pilot owes no FEAT
