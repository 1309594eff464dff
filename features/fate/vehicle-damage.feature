Feature: Vehicle damage

  A vehicle has no stress track and no hit points. It has up to three consequence slots, which its driver spends.

  Rule: A vehicle has consequences but no stress
    > Vehicles don’t have stress, but can take consequences
    > -- fate, Vehicle Damage

    Each slot holds one consequence. Nothing happens to a vehicle whose slots are all full, except that it can take no
    more.

    Scenario: There is never a stress box to mark
      Then the extra effort bonus is always illegal

    Scenario: A car fills its slots one by one
      Given our car has 4 aspects
      When our car takes a moderate consequence
      Then our car can still take mild
      When our car takes a moderate consequence
      Then that is illegal because no open moderate slot
      When our car takes a mild consequence
      Then our car carries mild and moderate damage
      And our car can still take nothing

  @erratum
  Rule: The rule that spends consequences is Extreme Effort
    > using the Extra Effort optional rule
    > -- fate, Vehicle Damage

    We use: Extreme Effort, under which a mild, moderate or severe consequence adds 2, 4 or 6 to the roll.
    Evidence: Extra Effort is paid for with a stress box, and this same sentence denies vehicles any. Extreme Effort, the Toolkit's companion rule, is paid for with a consequence. This is our inference, not a correction by the publisher, whose own link also leads to Extra Effort.

    Scenario: Extra Effort would work only if a table gave vehicles stress
      Given the stress box is 1
      Then the extra effort bonus is illegal because no such stress box
      Given the table sets the stress boxes to 1
      Then the extra effort bonus is 1

    Scenario Outline: Under Extreme Effort each consequence makes up exactly its value
      Given the Drive roll fails by <shortfall>
      And the vehicle takes a <severity> consequence for it
      Then the roll becomes a tie

      Examples:
        | severity | shortfall |
        | mild     | 2         |
        | moderate | 4         |
        | severe   | 6         |

  @topic-handling
  Rule: A consequence can rescue a failed Drive roll
    > to turn a failed Drive roll into a success
    > -- fate, Vehicle Damage

    We add the consequence's value to the roll, so a bad enough failure needs a worse consequence. Taking one is the
    driver's choice, and with none to take the roll simply fails.

    Scenario Outline: A mild consequence saves a near miss but not a bad one
      Given the Drive roll fails by <shortfall>
      And the vehicle takes a mild consequence for it
      Then the roll becomes a <outcome>

      Examples:
        | shortfall | outcome |
        | 1         | success |
        | 3         | fail    |

    Scenario: Read as automatic, a mild consequence saves any roll
      Given we read the rescue as automatic
      And the Drive roll fails by 12
      And the vehicle takes a mild consequence for it
      Then the roll becomes a success

    Scenario Outline: The worse the roll, the worse the damage that saves it
      Given our car has 4 aspects
      And our car counts as Rugged
      And the Drive roll fails by <shortfall>
      Then a <severity> consequence would save the roll

      Examples:
        | shortfall | severity |
        | 2         | mild     |
        | 3         | moderate |
        | 5         | severe   |

    Scenario: An average car saves one roll, and the next failure stands
      Given our car has 2 aspects
      And the Drive roll fails by 1
      Then a mild consequence would save the roll
      When our car takes a mild consequence
      Then the failure stands

  @topic-wrecks
  Rule: An average vehicle takes one mild consequence
    > average vehicle—3 or fewer aspects—can take one mild
    > -- fate, Vehicle Damage

    That includes a vehicle with no aspects at all.

    Scenario Outline: Up to three aspects give a mild slot alone
      Given an ordinary vehicle with <aspects> aspects
      Then the vehicle grade is average
      And it has slots for mild

      Examples:
        | aspects |
        | 0       |
        | 3       |

    Scenario: No vehicle lacks its mild slot
      Then it is always true that every vehicle has exactly one mild slot

  @topic-wrecks
  Rule: An exceptional vehicle takes a moderate consequence too
    > 4 or 5 aspects—can take one mild and one moderate
    > -- fate, Vehicle Damage

    Only the number of aspects matters, good or bad. The book has no grade above five aspects, so a table that allows
    more must say what such a vehicle can take.

    Scenario Outline: Four or five aspects give a mild and a moderate slot
      Given an ordinary vehicle with <aspects> aspects
      Then the vehicle grade is exceptional
      And it has slots for mild and moderate

      Examples:
        | aspects |
        | 4       |
        | 5       |

    Scenario: A sixth aspect is illegal, and allowing it leaves a gap
      Given an ordinary vehicle with 6 aspects
      Then the consequence slots are illegal because at most 5 aspects
      Given the table sets the most aspects to 6
      Then the consequence slots are unspecified until the table sets the grade slots.beyond exceptional

    Scenario: Even Clunker toughens a car if it is the fourth aspect
      Given our car has 3 aspects
      And a mechanic with Crafts 5
      And the dice show 2
      Then our car can still take mild
      When the mechanic tries to add an aspect
      Then our car can still take mild and moderate

    Scenario: More aspects never mean fewer slots
      Then it is always true that one more aspect never costs a vehicle a slot

  @topic-wrecks
  Rule: A rugged vehicle may take a severe consequence
    > Rugged or Military Grade may be able to take one severe
    > -- fate, Vehicle Damage

    The GM says whether an aspect is tough enough. If it is, we add the severe slot to the vehicle's others, whatever
    its number of aspects.

    Scenario Outline: The severe slot comes on top of the others
      Given a Rugged vehicle with <aspects> aspects
      Then it has slots for <slots>

      Examples:
        | aspects | slots                     |
        | 1       | mild and severe           |
        | 4       | mild, moderate and severe |

    Scenario: Read as a replacement, the severe slot is the only one
      Given we read the severe slot as a replacement
      And a Rugged vehicle with 4 aspects
      Then it has slots for severe

    Scenario: Read as for exceptional vehicles only, Rugged does nothing until the fourth aspect
      Given we read the severe slot as exceptional only
      And a Rugged vehicle with 3 aspects
      Then it has slots for mild
      Given a Rugged vehicle with 4 aspects
      Then it has slots for mild, moderate and severe

    Scenario: A rugged jeep can take severe damage but not moderate
      Then it is not always true that a vehicle with a severe slot has a moderate one
      And the smallest counterexample is aspects 1, rugged true
