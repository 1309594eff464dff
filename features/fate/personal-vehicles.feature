Feature: Personal vehicles and their repair

  A vehicle that is part of a character can be dented but hardly ever lost, and is mended between sessions. A player
  who keeps the damage earns a fate point in each session for bringing it up.

  Rule: An aspect makes a vehicle personal
    > personal vehicle is most likely to be represented by an aspect
    > -- fate, Personal Vehicles

    We call a vehicle personal when exactly one character has an aspect about it. It follows the same rules as any other
    vehicle until it is damaged.

    Scenario Outline: A vehicle is personal when one character has an aspect about it
      Given the players hold <held> aspects about the vehicle
      Then the vehicle role is <role>

      Examples:
        | held       | role       |
        | 0, 0 and 0 | incidental |
        | 0, 1 and 0 | personal   |
        | 2, 0 and 0 | personal   |

  @topic-wrecks
  Rule: A vehicle that is an aspect is not destroyed
    > An item represented by an aspect cannot usually be destroyed
    > -- fate, Repair

    This shields personal and group vehicles alike. The book does not say when the GM should make an exception, nor
    what it takes to destroy an incidental vehicle.

    Scenario Outline: An aspect shields a vehicle, whoever holds it
      Given the players hold <held> aspects about the vehicle
      Then it is safe from destruction

      Examples:
        | held    |
        | 1 and 0 |
        | 1 and 1 |

    Scenario: A borrowed car has no such shield
      Given the players hold 0 and 0 aspects about the vehicle
      Then nothing shields it from destruction

  @topic-repair
  Rule: Damage is gone by the next session
    > allow a personal vehicle to be damaged normally
    > -- fate, Repair

    > the damage was repaired without difficulty between sessions
    > -- fate, Repair

    There is no roll and no cost, and we read it as clearing even a severe consequence. We give a group's vehicle the
    same repair, since it too is an aspect. The book is silent on incidental vehicles.

    Scenario Outline: A car that is dented tonight is whole next week
      Given our car has 2 aspects
      And it is a <role> vehicle
      When our car takes a mild consequence
      Then our car carries mild damage
      When the next session starts
      Then our car is as good as new
      And our car now has 2 aspects

      Examples:
        | role     |
        | personal |
        | group    |

    Scenario: Even a severe consequence is repaired
      Given our car has 4 aspects
      And our car counts as Rugged
      And our car carries mild, moderate and severe damage
      And it is a personal vehicle
      When the next session starts
      Then our car is as good as new

    Scenario: Read more harshly, the severe consequence lingers
      Given we read the free repair as all but severe
      And our car has 4 aspects
      And our car counts as Rugged
      And our car carries mild, moderate and severe damage
      And it is a personal vehicle
      When the next session starts
      Then our car carries severe damage

    Scenario: The table must say whether a borrowed car is repaired
      Given our car has 1 aspect
      And our car carries mild damage
      And it is an incidental vehicle
      When the next session starts
      Then that is unspecified until the table sets the incidental repair
      Given the table sets the incidental repair to no
      When the next session starts
      Then our car carries mild damage
      Given the table sets the incidental repair to yes
      When the next session starts
      Then our car is as good as new

    Scenario: One break between sessions does all the repair there is
      Then it is always true that a second break between sessions repairs nothing more

  @topic-repair
  Rule: The player may keep the damage
    > Unless … the player wants to work with the damage
    > -- fate, Repair

    The free repair is the player's to refuse, for as many sessions as they like.

    Scenario: A dent lasts until its owner tires of it
      Given our car has 2 aspects
      And our car carries mild damage
      And it is a personal vehicle
      And the player keeps the damage
      When the next session starts
      And the next session starts
      Then our car carries mild damage
      Given the player lets the damage be repaired
      When the next session starts
      Then our car is as good as new

  @topic-repair
  Rule: Bringing up the repairs earns a fate point, once a session
    > If a player opts to treat the car as damaged
    > -- fate, Repair

    > the first time in a session they expressly touch on … repairs
    > -- fate, Repair

    > effectively a compel, and grants the player a FP
    > -- fate, Repair

    It counts as a compel, though nothing has to go wrong, so a dent that is never mended pays in every session. We let
    each owner of a shared vehicle earn it. The GM judges what counts as bringing up the repairs.

    Scenario Outline: Only the first mention of a session pays
      > such as having a conversation while working on the engine
      > -- fate, Repair

      Given the player keeps the damage
      And they bring up the repairs <mentions> times this session
      Then they earn <points> fate points

      Examples:
        | mentions | points |
        | 0        | 0      |
        | 1        | 1      |
        | 2        | 1      |

    Scenario: A dent that is kept pays again in the next session
      Given our car has 2 aspects
      And our car carries mild damage
      And it is a personal vehicle
      And the player keeps the damage
      When the player brings up the repairs
      And the scene ends
      And the player brings up the repairs
      Then the player has earned 1 fate point this session
      When the session ends
      Then the player has earned 0 fate points this session
      When the player brings up the repairs
      Then the player has earned 1 fate point this session

    Scenario: A player who brings up the repairs twice goes from 2 fate points to 3
      Given a player with 2 fate points
      And a personal vehicle with 2 aspects and a mild consequence
      And the player keeps the damage
      When the player brings up the repairs twice
      Then the player has 3 fate points
      When the session ends
      Then the fate points held is unspecified because nothing says how many fate points

    Scenario: The book offers nothing for talk about a borrowed car, or a sound one
      Given our car has 2 aspects
      And it is an incidental vehicle
      And the player keeps the damage
      When the player brings up the repairs
      Then that is illegal because the vehicle needs no repairs
      When our car takes a mild consequence
      And the player brings up the repairs
      Then that is unspecified because the book gives the compel only for a vehicle that is someone's aspect

    Scenario: Talk about a car that has been repaired earns nothing
      Given the player lets the damage be repaired
      And they bring up the repairs 1 time this session
      Then they earn 0 fate points

    Scenario: A car with no damage has no repairs to bring up
      Given our car has 2 aspects
      And the player keeps the damage
      And they bring up the repairs 1 time this session
      Then they earn 0 fate points
      When our car takes a mild consequence
      Then they earn 1 fate point

    Scenario: The engineer is paid even though the captain spoke first
      Given the player keeps the damage
      And they bring up the repairs 1 time this session
      And another owner brought them up first
      Then they earn 1 fate point

    Scenario: Read as one reward for the vehicle, the engineer is too late
      Given we read the repair reward as per vehicle
      And the player keeps the damage
      And they bring up the repairs 1 time this session
      And another owner brought them up first
      Then they earn 0 fate points

    Scenario: No amount of talk earns a second point in one session
      Then the session fate points are always between 0 and 1
