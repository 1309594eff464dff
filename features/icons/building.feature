Feature: Building a vehicle

  A vehicle is a power. Its level sets every score, and gives a budget of extra features.

  @topic-building
  Rule: A new vehicle takes every score from the level of the power
    > base vehicle has the following characteristics
    > -- icons, Vehicle

    > has a Speed of your power level
    > -- icons, Vehicle

    > Coordination, Strength, Prowess and Stamina equal to the rolled power level
    > -- icons, Vehicle

    The book speaks of your power level and of the rolled power level. We take both to be the level of Vehicle.

    Scenario Outline: Before any features, one number describes a vehicle
      When a hero builds a level <level> vehicle
      Then it has Speed <level>
      And it has Coordination <level>
      And it has Strength <level>
      And it has Prowess <level>
      And it has Stamina <level>

      Examples:
        | level |
        | 1     |
        | 10    |

    Scenario: Even the mightiest vehicle starts as a two-seater
      > can carry the pilot/driver plus one passenger
      > -- icons, Vehicle

      When a hero builds a level 10 vehicle
      Then it carries 1 passenger besides the driver

  Rule: A vehicle travels by the power that suits its medium
    > either underground, on the land, on the water, in the air
    > -- icons, Vehicle

    > as if it had the appropriate power
    > -- icons, Vehicle

    The media and the powers are listed in different orders, so we pair them by meaning. The book offers a space
    fighter and names no power for space.

    Scenario Outline: Each medium has its power
      Given the vehicle is built for <medium> travel
      Then the travel power is <power>

      Examples:
        | medium      | power       |
        | underground | Burrow      |
        | land        | Super-Speed |
        | water       | Swimming    |
        | air         | Flight      |

    Scenario: A space fighter needs a word from the table
      Given the vehicle is built for space travel
      Then the travel power is unspecified until the table sets the travel powers.space
      Given the table sets the travel powers.space to Flight
      Then the travel power is Flight

  @erratum
  Rule: The travel power starts at the level of the Vehicle power
    > the appropriate power at the at same level as the Vehicle Power
    > -- icons, Vehicle

    We use: at the same level.
    Evidence: the second "at" is a stray word, and nothing else in the line depends on it.

    Scenario: A level 6 aircraft flies at level 6
      When a hero builds a level 6 vehicle
      Then its travel power is level 6

  Rule: A rolled movement power can be traded for a vehicle
    > random character generation, Vehicle can be substituted for any movement power
    > -- icons, Vehicle

    The trade is part of random character generation, and is open only to a movement power.

    Scenario: Only a movement power that came from the dice can be traded
      Given a new hero has rolled a movement power
      Then they may swap it for Vehicle
      Given a new hero has rolled some other power
      Then they may not swap it for Vehicle
      Given a new hero has picked a movement power
      Then they may not swap it for Vehicle

  @topic-building
  Rule: A vehicle has two features for each level
    > extra features equal to twice your Vehicle power level (rounded down)
    > -- icons, Vehicle

    Twice a whole number never needs rounding, so one of the two instructions is wrong. We keep twice.

    Scenario: The budget is double the level
      Then a level 1 vehicle has 2 features to spend
      And a level 5 vehicle has 10 features to spend

    Scenario: Read as half, the rounding matters and the budget shrinks
      Given we read the budget as half
      Then a level 1 vehicle has 0 features to spend
      And a level 5 vehicle has 2 features to spend

    Scenario: A level 2 vehicle can buy four features and not a fifth
      When a hero builds a level 2 vehicle
      And they spend 3 features on Speed
      And they spend 1 feature on Stamina
      Then it has Stamina 3
      When they spend 1 feature on Strength
      Then that is illegal because that many features

    Scenario: No purchase gets around the limits
      Then it is always true that a legal build is within its budget and its modes, and has the Prowess that it began with

  Rule: A feature seats five more
    > 5 extra passengers
    > -- icons, Vehicle

    The feature can be bought again and again.

    Scenario: Two features turn a two-seater into a minibus
      When a hero builds a level 3 vehicle
      And they spend 1 feature on passengers
      Then it carries 6 passengers besides the driver
      When they spend 1 feature on passengers
      Then it carries 11 passengers besides the driver

    Scenario: Seats come only in fives
      Then it is always true that a vehicle gains seats only by whole features spent on them

  @topic-building
  Rule: A feature adds one to a score or a power
    > one to Speed
    > -- icons, Vehicle

    > one to Coordination, Strength or Stamina
    > -- icons, Vehicle

    No ceiling is printed, so we set none, though the usual scale of the game ends at 10.

    Scenario: Each feature goes to one score and leaves the others
      When a hero builds a level 5 vehicle
      And they spend 1 feature on Speed
      And they spend 2 features on Coordination
      And they spend 3 features on Strength
      And they spend 4 features on Stamina
      Then it has Speed 6
      And it has Coordination 7
      And it has Strength 8
      And it has Stamina 9
      And it has Prowess 5

    Scenario: A level 4 vehicle can already be faster than the scale allows for
      Given the feature is Speed
      Then it is not always true that the speed of the built vehicle is at most 10
      And the smallest counterexample is power level 4, count 7

    Scenario: Other powers cost a feature a level, whether new or raised
      > Add other appropriate powers
      > -- icons, Vehicle

      > buy up existing powers at 1 level per point
      > -- icons, Vehicle

      When a hero builds a level 3 vehicle
      And they spend 4 features on other powers
      Then it has 4 levels of other powers
      When they spend 2 features on other powers
      Then it has 6 levels of other powers

  Rule: Prowess cannot be bought
    > one to Coordination, Strength or Stamina
    > -- icons, Vehicle

    A vehicle has four abilities, and the list of features names three. We take that as meant.

    Scenario: A ram cannot be improved with a feature
      When a hero builds a level 1 vehicle
      And they spend 1 feature on Prowess
      Then that is illegal because Prowess is not among the features

    Scenario: Read as a slip, Prowess costs what the others do
      Given we read buying Prowess as allowed
      When a hero builds a level 1 vehicle
      And they spend 1 feature on Prowess
      Then it has Prowess 2

  Rule: The travel power is raised apart from Speed
    > add 1 level per point to the default travel power level
    > -- icons, Vehicle

    On foot, a power's level is its Speed. A vehicle buys the two separately, so we keep them apart.

    Scenario: Better Flight does not win a chase
      When a hero builds a level 1 vehicle
      And they spend 1 feature on travel power
      Then its travel power is level 2
      And it has Speed 1

    Scenario: Read the other way, one feature raises both
      Given we read the travel upgrade as faster
      When a hero builds a level 1 vehicle
      And they spend 1 feature on travel power
      Then its travel power is level 2
      And it has Speed 2

  Rule: Another form is one level lower
    > can transform (create a second vehicle form of one level less)
    > -- icons, Vehicle

    We put a third form at the same level as the second, and allow no form of level 0. All forms share one budget, or a
    feature could be spent to gain more features. The book does not say whether they share features and damage, and we
    take it that they do.

    Scenario: A level 3 car turns into a level 2 boat, or a level 2 plane
      Then form 1 of a level 3 vehicle is level 3
      And form 2 of a level 3 vehicle is level 2
      And form 3 of a level 3 vehicle is level 2

    Scenario: Read as a step down each time, the plane is level 1
      Given we read the third form as two levels down
      Then form 3 of a level 3 vehicle is level 1

    Scenario: A car that turns into a boat takes its engine and its dents along
      When a hero builds a level 4 vehicle
      And they spend 1 feature on transforming
      And they spend 2 features on Speed
      And it is hit for 2
      Then in form 2 it has Speed 5
      And in form 2 it has Coordination 3
      And in form 2 it has Stamina 1

    Scenario: Read as a separate vehicle, the boat is plain and unharmed
      Given we read the other forms as separate
      When a hero builds a level 4 vehicle
      And they spend 1 feature on transforming
      And they spend 2 features on Speed
      And it is hit for 2
      Then in form 2 it has Speed 3
      And in form 2 it has Stamina 3

    Scenario: A vehicle has no form that it has not paid for
      Given the form is 2
      When a hero builds a level 4 vehicle
      Then the vehicle in form is illegal because not bought

    Scenario: A level 1 vehicle has nothing to turn into
      When a hero builds a level 1 vehicle
      And they spend 1 feature on transforming
      Then that is illegal because no levels left
      And it is always true that every legal form has some Stamina

    Scenario: Read to the letter, a level 1 vehicle can turn into a wreck
      Given we read the empty form as allowed
      Then form 2 of a level 1 vehicle is level 0
      And it is not always true that every legal form has some Stamina
      And the smallest counterexample is power level 1, form 2

  Rule: A vehicle has three modes at most
    > No more than 3 different vehicle modes
    > -- icons, Vehicle

    We count the form that it was built in, so it can buy two more.

    Scenario: The third transformation is one too many
      When a hero builds a level 3 vehicle
      And they spend 2 features on transforming
      Then it has 3 forms
      When they spend 1 feature on transforming
      Then that is illegal because more modes

    Scenario: If the first form is free, a vehicle can buy three more
      Given we read the first form as free
      When a hero builds a level 3 vehicle
      And they spend 3 features on transforming
      Then it has 4 forms
      When they spend 1 feature on transforming
      Then that is illegal because more modes

  Rule: The GM may let points be moved
    > At the GM’s discretion, you may move points
    > -- icons, Vehicle

    > between the various extras, and attributes
    > -- icons, Vehicle

    A point is what one feature buys, and moving it spends no feature. This is the only way to more Prowess.

    Scenario: A tow truck is stripped down for ramming
      Given the GM lets points be moved
      When a hero builds a level 4 vehicle
      And they move 3 points from Strength to Prowess
      Then it has Strength 1
      And it has Prowess 7

    Scenario: Five seats become a point of Speed, and a point of Stamina becomes five seats
      Given the GM lets points be moved
      When a hero builds a level 1 vehicle
      And they spend 1 feature on passengers
      And they spend 1 feature on Stamina
      And they move 1 point from passengers to Speed
      Then it carries 1 passenger besides the driver
      And it has Speed 2
      When they move 1 point from Stamina to passengers
      Then it carries 6 passengers besides the driver
      And it has Stamina 1

    Scenario: Nothing moves until the GM has been asked
      When a hero builds a level 4 vehicle
      And they move 1 point from Strength to Speed
      Then that is up to the GM because the GM says whether points may be moved

    Scenario: The GM can say no
      Given the GM does not let points be moved
      When a hero builds a level 4 vehicle
      And they move 1 point from Strength to Speed
      Then that is illegal because does not let points be moved

    Scenario Outline: A score cannot give more than it has, and the book is silent on giving it all
      Given the GM lets points be moved
      When a hero builds a level 4 vehicle
      And they move <points> points from Strength to Speed
      Then that is <verdict>

      Examples:
        | points | verdict     |
        | 4      | unspecified |
        | 5      | illegal     |

  @topic-building
  Rule: A team buys a vehicle with its Determination
    > A team can pool their determination and buy a vehicle
    > -- icons, Team Vehicle

    > buy the Vehicle power at a rate of 1 to 1
    > -- icons, Team Vehicle

    Each point buys a level, and the vehicle is then built like any other. The book does not say that the points ever
    come back, and we take them as gone.

    Scenario: Three heroes pool four points for a level 4 vehicle
      Given the team members give 2, 1 and 1 Determination
      When the team pools its Determination
      And they build the vehicle
      Then it has Speed 4
      And the feature budget is 8

    Scenario: A rich team can buy a vehicle that is off the usual scale
      Given the team members give 4, 4 and 4 Determination
      When the team pools its Determination
      And they build the vehicle
      Then it has Speed 12
      And a level 12 vehicle has 24 features to spend

    Scenario: A team that gives no Determination gets no vehicle
      Given the team members give 0 and 0 Determination
      Then the team vehicle level is illegal because not paid enough

    Scenario: Read as the price of the whole power, the points do not set the level
      Given we read the team price as per power
      And the team members give 1 and 1 Determination
      Then the team vehicle level is up to the GM
