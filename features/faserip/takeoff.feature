Feature: Taking off

  Most aircraft must gather speed on a runway until their rank on the ground matches their listed Speed. A catapult
  gives them that speed at once.

  Rule: Most aircraft need a runway
    > Most aircraft must have a section of open space (a runway)
    > -- faserip, Speed

    > must be moving at a ground speed … before they can take off
    > -- faserip, Speed

    One sentence says most, and the next allows no exception. We excuse any aircraft that the GM says can lift straight
    up, and apply neither sentence to hovercraft or spacecraft.

    Scenario: A plane cannot rise from a standstill
      Given an Air vehicle
      And its listed Speed is Good
      And it stands still
      Then it needs a runway
      And it cannot lift off

    Scenario: A helicopter can rise from a standstill
      Given an Air vehicle
      And it can lift straight up
      And its listed Speed is Good
      And it stands still
      Then it needs no runway
      And it can lift off

    Scenario: Read strictly, even a helicopter has to taxi
      Given we read the runway rule as all aircraft
      And it can lift straight up
      And its listed Speed is Good
      And it stands still
      Then it cannot lift off

    Scenario: Hovercraft and spacecraft need no runway
      Given a GEV vehicle
      Then it needs no runway
      Given a Space vehicle
      Then it needs no runway

  Rule: An aircraft lifts off at its listed rank, read on the land column
    > ground speed of equal rank to their listed air speed
    > -- faserip, Speed

    It is ranks that are compared, and we take the listed one as the least that will do. A runway has to hold the run up
    to that rank's full areas, so a faster aircraft needs a longer one.

    @worked-example
    Scenario: A commercial jet must reach Monstrous on the ground
      > Commercial jet must make Mn ground speed … before it can take off
      > -- faserip, Speed

      Given its listed Speed is Mn
      And it is doing 8 areas a round
      Then it cannot lift off
      Given it is doing 9 areas a round
      Then it can lift off

    Scenario: Eleven areas count as Shift X, so a Shift X jet can lift off at 11
      Given its listed Speed is Shift X
      And it is doing 10 areas a round
      Then it cannot lift off
      Given it is doing 11 areas a round
      Then it can lift off

    Scenario: A Class 1000 craft needs a runway for all 32 of its areas
      Given its listed Speed is Class 1000
      Then its take-off run takes 16 rounds

    Scenario: Measured to lift-off, its run ends at 18 areas, the first pace past Shift Z
      Given we read the runway length as to lift off
      And its listed Speed is Class 1000
      Then its take-off run takes 9 rounds
      And it uses 90 areas of runway

    Scenario: Speed to spare does no harm
      Given its listed Speed is Shift X
      And it is doing 13 areas a round
      Then it can lift off

    Scenario: A pace past the end of the land column is still a higher rank
      Given its listed Speed is Shift X
      And it is doing 150 areas a round
      Then it can lift off
      Given we read the takeoff threshold as exact
      Then it cannot lift off

    Scenario: Read exactly, one rank too many keeps it on the ground
      Given we read the takeoff threshold as exact
      And its listed Speed is Shift X
      And it is doing 13 areas a round
      Then it cannot lift off
      Given it is doing 12 areas a round
      Then it can lift off

    Scenario: A faster plane needs more runway, never less
      Then the length of the takeoff run never falls as the speed rises
      But it is not always true that the length of the takeoff run never rises as the speed rises
      And the smallest counterexample is speed Feeble

  @erratum
  Rule: Monstrous ground speed is 9 areas, not 19
    > jet must make Mn ground speed 19 areas/round)
    > -- faserip, Speed

    We use: 9 areas a round.
    Evidence: The bracket closes without opening, so the 1 is probably a misread bracket. Fan transcriptions of the table give 9, and 19 would outrun Shift X, which is 12.

    Scenario: The jet is up after five rounds and 29 areas
      Given its listed Speed is Monstrous
      Then the takeoff speed is 9
      And its take-off run takes 5 rounds
      And it uses 29 areas of runway

    Scenario: At 19 areas a round the jet would need ten rounds and 109 areas
      Given the table sets the land column.monstrous to 19
      And its listed Speed is Monstrous
      Then its take-off run takes 10 rounds
      And it uses 109 areas of runway

    Scenario: At 19 areas, Monstrous would outrun Unearthly
      Given the table sets the land column.monstrous to 19
      Then it is not always true that a higher rank covers more areas
      And Unearthly is worth 10 areas on land

  Rule: On the runway an aircraft handles like a car
    > before it can take off
    > -- faserip, Speed

    > the Air vehicle is considered a Ground vehicle for purposes of control
    > -- faserip, Speed

    The lists of types that we have seen hold none called Ground. We use Road, which differs from Off-Road only in
    needing a FEAT to leave the tarmac.

    Scenario: A turn that is sharp in the air is easy on the ground
      Given an Air vehicle
      Then a turn of 45 degrees needs a FEAT
      Given the taxiing is yes
      Then a turn of 45 degrees needs no FEAT
      But a turn of 90 degrees needs a FEAT

    Scenario: Running onto the grass needs a FEAT
      Given an Air vehicle
      And the taxiing is yes
      Then leaving the road needs a FEAT

    Scenario: As an Off-Road vehicle an aircraft takes the grass in its stride
      Given we read the ground vehicle as off road
      And an Air vehicle
      And the taxiing is yes
      Then leaving the road needs no FEAT

    Scenario: On its run, a plane is controlled as a Ground vehicle
      Given a plane with Monstrous Speed, taxiing at 4 areas a round
      When the plane speeds up
      Then the plane counts as a ground vehicle for control
      And the type on the ground is Road

    Scenario: A hovercraft keeps its own type
      Given a GEV vehicle
      Then the type on the ground is GEV

  Rule: A catapult stands in for the runway
    > Vehicles that launch from very short runways … use catapults
    > -- faserip, Speed

    It gives an aircraft exactly its take-off speed, in one go. Which decks and rooftops have one is for the GM to say.

    Scenario: Without a catapult, a Good plane needs six areas
      Given its listed Speed is Good
      And a runway of 5 areas
      Then it cannot fly from there
      Given a runway of 6 areas
      Then it can fly from there

    Scenario: A plane on too short a runway does not take off, and has no catapult to help
      Given a plane with Good Speed, taxiing at 4 areas a round
      And a runway of 5 areas
      When the plane takes off
      Then that is illegal because too short
      When the plane is catapulted
      Then that is illegal because no catapult

    Scenario: With a catapult, a Shift Y jet flies from a rooftop
      Given its listed Speed is Shift Y
      And a runway of 1 area
      Then it cannot fly from there
      Given the runway has a catapult
      Then it can fly from there

    Scenario: The jet leaves the deck at its take-off speed
      > catapults that fling the craft at the necessary speeds
      > -- faserip, Speed

      Given a parked plane with Shift Y Speed
      When the plane is catapulted
      Then the plane has left the ground
      And the plane moves 14 areas
      When the plane is catapulted
      Then that is illegal because already in the air

    Scenario: The book does not say whether a catapult can take a plane that is already rolling
      Given a plane with Good Speed, taxiing at 2 areas a round
      When the plane is catapulted
      Then that is unspecified because a plane that is moving

  Rule: Shift 0 is no speed to fly at

    Scenario: Nothing with a Speed of Shift 0 flies
      Given its listed Speed is Shift 0
      Then the takeoff speed is illegal because a full stop
      And the safe touchdown is illegal because a full stop
