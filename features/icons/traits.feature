Feature: Which trait a test uses

  Most tests made from a vehicle use the vehicle's scores, and not the character's. The driver adds only a specialty, and
  uses their own Coordination for a weapon in the hand.

  Rule: Speed, Strength and Prowess each have their work
    > intended for tests during chases
    > -- icons, A few notes on a vehicle’s ability scores

    > Strength is a measure of its towing and/or lifting capacity
    > -- icons, A few notes on a vehicle’s ability scores

    > vehicle’s Prowess is used for strictly physical attacks such as ramming
    > -- icons, A few notes on a vehicle’s ability scores

    Speed only compares one vehicle with another, whatever power moves it. It is never miles an hour.

    Scenario: A tow truck races, hauls, steers and rams on four different scores
      Given the driver has Coordination 2
      When a hero builds a level 4 vehicle
      And they spend 1 feature on Speed
      And they spend 2 features on Coordination
      And they spend 3 features on Strength
      Then keeping pace is tested at 5
      And towing is tested at 7
      And lifting is tested at 7
      And driving is tested at 6
      And ramming is tested at 4

    Scenario: A ram is made with the vehicle's Prowess
      Given the driver has Coordination 2
      When a hero builds a level 6 vehicle
      Then ramming is tested at 6

    Scenario Outline: Only how much faster one vehicle is than the other counts
      > the relative speed of the vehicle in relation to other vehicles
      > -- icons, A few notes on a vehicle’s ability scores

      Given the Escapee is driving it
      When a hero builds a level <escapee> vehicle
      And a rival builds a level <chaser> vehicle
      And the chase begins
      And the Escapee tries to get away, with a margin of 0
      Then the gap is <gap> zones

      Examples:
        | escapee | chaser | gap |
        | 3       | 1      | 4   |
        | 9       | 7      | 4   |
        | 9       | 9      | 2   |

    Scenario: A chase looks at Speed and not at the movement power
      > a standard measure of speed across the various movement powers
      > -- icons, A few notes on a vehicle’s ability scores

      Given the driver has Coordination 2
      When a hero builds a level 4 vehicle
      And they spend 5 features on travel power
      Then keeping pace is tested at 4

    Scenario: A level 9 travel power does not keep a Speed 4 vehicle ahead of a level 6 runner
      > a standard measure of speed across the various movement powers
      > -- icons, A few notes on a vehicle’s ability scores

      Given a hero with a level 6 movement power
      And the GM lets them join the chase
      And the Escapee is driving it
      When they give chase by that power
      And a hero builds a level 4 vehicle
      And they spend 5 features on travel power
      And the chase begins
      And the Escapee tries to get away, with a margin of 0
      Then the Escapee is caught

  @topic-handling
  Rule: The vehicle's Coordination replaces the driver's
    > vehicle’s Coordination is used for appropriate tests … instead of the character’s Coordination
    > -- icons, A few notes on a vehicle’s ability scores

    A clumsy driver and an acrobat handle the same car equally well.

    Scenario Outline: The car decides, whoever is at the wheel
      Given a driver of Coordination <driver> in a vehicle of Coordination 5
      Then they drive at 5

      Examples:
        | driver |
        | 1      |
        | 10     |

    Scenario: The driver's own Coordination never counts
      Then the handling never rises as the character coordination rises
      And the handling never falls as the character coordination rises

    Scenario: A better driver does not drive better
      Given the vehicle coordination is 5
      Then it is not always true that a nimbler driver handles a vehicle better
      And the smallest counterexample is character coordination 1

  @topic-handling
  Rule: Training is all that the driver adds
    > may be modified by an appropriate specialty such as Pilot
    > -- icons, A few notes on a vehicle’s ability scores

    The GM says which specialty fits. The size of each bonus comes from outside this book, whose example confirms only
    the Expert's.

    Scenario Outline: Each grade of specialty is worth one more
      Given a driver of Coordination 3 in a vehicle of Coordination 5
      And the driver is a <specialty>
      Then they drive at <handling>

      Examples:
        | specialty  | handling |
        | Specialist | 6        |
        | Expert     | 7        |
        | Master     | 8        |

  @topic-handling
  Rule: A contest between drivers is a contest between vehicles
    > Frostbite’s difficulty of 7 (for Coordination 5 and Expert Driver)
    > -- icons, Maneuvers in Vehicle Combat

    > roll a Coordination test between the Chaser and the Escapee
    > -- icons, Optional Extra Crunchy Chase Rules

    The example and the chase rules name people, as if their own Coordination counted. We keep to the general rule and
    use the vehicle's.

    Scenario: A nimble Expert in a clumsy tank resists with the tank's score
      Given a driver of Coordination 5 in a vehicle of Coordination 4
      And the driver is an Expert
      Then they bring 6 to a contest of driving

    Scenario: Read the other way, the Expert resists with their own
      Given we read the opposed driver as the character
      And a driver of Coordination 5 in a vehicle of Coordination 4
      And the driver is an Expert
      Then they bring 7 to a contest of driving

  Rule: The vehicle aims its own weapons, and the character aims the rest
    > it’s recommended that the vehicle’s Coordination attribute also is used
    > -- icons, A few notes on a vehicle’s ability scores

    > attacking with vehicle mounted weapons
    > -- icons, A few notes on a vehicle’s ability scores

    > character’s Coordination should be used … with a weapon that is not mounted
    > -- icons, A few notes on a vehicle’s ability scores

    The GM may let a character aim a mounted weapon with their own Coordination.

    Scenario: A sharpshooter does better leaning out of the window
      Given the driver has Coordination 8
      When a hero builds a level 3 vehicle
      And they spend 1 feature on Coordination
      Then a mounted weapon is tested at 4
      And a carried weapon is tested at 8

    Scenario: The GM's leave covers the guns and not the steering
      > at the GM’s discretion, a character’s Coordination can be used
      > -- icons, A few notes on a vehicle’s ability scores

      Given the GM lets gunners use their own Coordination
      And the driver has Coordination 8
      When a hero builds a level 3 vehicle
      Then a mounted weapon is tested at 8
      But driving is tested at 3
      Given the task is mounted weapon
      Then the trait used is character coordination

  Rule: A vehicle's Trick uses the Vehicle power
    > a test of their Vehicle power (or other movement power being used)
    > -- icons, Optional Extra Crunchy Chase Rules

    A vehicle has a travel power too, which features can raise. We take the other power to be for those on foot.

    Scenario: Better Flight does not make a better Trick
      Given the power level is 1
      When they build the vehicle
      And they spend 1 feature on travel power
      Then the trick level is 1

    Scenario: Read the other way, the raised travel power counts
      Given we read the trick power as the travel power
      And the power level is 1
      When they build the vehicle
      And they spend 1 feature on travel power
      Then the trick level is 2
