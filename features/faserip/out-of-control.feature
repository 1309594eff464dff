Feature: Out of Control

  A vehicle whose Control FEAT fails goes straight on, and its operator tries again each round. The page lacks this
  section, so ours comes from a fan's summary.

  @topic-wrecks
  Rule: A failed FEAT sends the vehicle out of control

    The page names the state, and leaves its effects to a section that it does not have.

    Scenario: A Good driver keeps control on a roll of 46, and loses it on 45
      Given a Road vehicle
      And it is doing 4 areas a round
      And a driver with Good Agility
      And a car with Good Control
      And the dice show 46, then 45
      When the driver fights for control
      Then it stays under control
      When the driver fights for control
      Then it goes out of control

  @topic-wrecks
  Rule: An aircraft that is out of control falls, however it lost control

    The page gives a fall only for a failed climb or dive. A fan's summary gives one for any failure in the air, and we
    follow it.

    Background:
      Given a plane with Good Speed, flying at 8 areas a round
      And the plane is 20 floors up

    Scenario: A failed swerve ends in a fall
      When the plane swerves
      And the pilot fails the FEAT
      Then the plane is falling

    Scenario: Going by the page alone, nothing says what follows a failed swerve
      Given we read the falling as after a slope
      When the plane swerves
      And the pilot fails the FEAT
      Then that is unspecified because only after a failed climb or dive

    Scenario: Going by the page alone, a failed climb still ends in a fall
      Given we read the falling as after a slope
      And the table sets the flyer floors.good to 8
      When the plane climbs 4 floors over 1 area
      And the pilot fails the FEAT
      And the pilot fails the FEAT
      Then the plane is falling
      And the plane is 16 floors up

  Rule: A runaway goes straight on, and only the ground slows it

    This rests on one fan's summary of the lost section. The operator tries again each round, and on the ground each
    failure costs a rank of speed.

    Scenario Outline: A failed retry slows a car but not a boat
      Given a <type> vehicle
      And it is doing <areas at Good> areas a round
      And the driver has failed the FEAT
      When the driver fails the FEAT
      Then it is left moving at <rank>

      Examples:
        | type     | areas at Good | rank    |
        | Road     | 4             | Typical |
        | Off-Road | 4             | Typical |
        | Railed   | 4             | Typical |
        | GEV      | 8             | Typical |
        | Water    | 4             | Good    |
        | Sub      | 4             | Good    |

    Scenario: A driver who recovers loses no speed
      Given a Road vehicle
      And it is doing 4 areas a round
      And the car has gone out of control
      When the driver passes the FEAT
      Then it is left moving at Good
      And the driver has control

    Scenario: An aircraft in a spin loses height, and no speed
      Given a plane with Good Speed, flying at 8 areas a round
      And the plane is 20 floors up
      And the plane has gone out of control
      When the pilot fails the FEAT
      Then it is left moving at Good
      And the plane is 12 floors up

    Scenario: An aircraft that skids on the runway slows as a car does
      Given a plane with Good Speed, taxiing at 1 area a round
      And the plane has gone out of control
      When the pilot fails the FEAT
      Then it is left moving at Shift 0
      And the pilot has control

    Scenario: Nothing says what a runaway spacecraft does
      Given a Space vehicle
      And it is moving at Good
      And the pilot has failed the FEAT
      Then the rank after retry is unspecified until the table sets the skid ranks.space
