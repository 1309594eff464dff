Feature: Healing and repair
  A machine regains 1 health for each day of repairs, if there are parts and tools for it. An animal heals by itself, at
  1 damage a week.

  @topic-repair
  Rule: An animal heals 1 damage a week, and 1 non-lethal damage in ten minutes
    > heal at the same rate as characters: 1 damage per week
    > -- etherole, Biological Vehicles

    > 1 non-lethal damage per 10 minutes
    > -- etherole, Biological Vehicles

    Only whole periods count. We let both kinds of damage heal in the same rest, though the book joins them with "or".

    Scenario Outline: A horse mends week by week
      Given an animal with 7 health, 3 damage and 0 non-lethal damage
      When it rests for <days> days
      Then it carries <damage> damage

      Examples:
        | days | damage |
        | 6    | 3      |
        | 7    | 2      |
        | 14   | 1      |
        | 60   | 0      |

    Scenario Outline: A winded horse recovers within the hour
      Given an animal with 7 health, 0 damage and 3 non-lethal damage
      When it rests for <minutes> minutes
      Then it carries <left> non-lethal damage

      Examples:
        | minutes | left |
        | 9       | 3    |
        | 10      | 2    |
        | 60      | 0    |

    Scenario: One week mends a cut and a bruise together
      Given an animal with 7 health, 1 damage and 1 non-lethal damage
      When it rests for 7 days
      Then it carries 0 damage
      And it carries 0 non-lethal damage

    Scenario: Read as one or the other, the bruise has to wait
      Given we read the healing as one at a time
      And an animal with 7 health, 1 damage and 1 non-lethal damage
      When it rests for 7 days
      Then it carries 0 damage
      And it carries 1 non-lethal damage

    Scenario: A horse's wound penalty goes when its wounds do
      What the penalty is along the way depends on the table for characters, which we do not have.

      Given an animal with 7 health, 3 damage and 0 non-lethal damage
      And a wound penalty of 2
      When it rests for 6 days
      Then its wound penalty is 2
      When it rests for 7 days
      Then that is unspecified because the book does not give the wound penalties
      When it rests for 21 days
      Then its wound penalty is 0

    Scenario: A broken rest is wasted
      Then it is not always true that two rests do as much as one of the same length
      And the smallest counterexample is first minutes 1, second minutes 9

  Rule: Only living vehicles fall ill or answer to Medicine
    What Medicine and ailments do is told elsewhere in the game.

    Scenario: A horse needs a vet and a car does not
      Then a biological vehicle can fall ill and be treated
      But a mechanical vehicle can neither fall ill nor be treated

    Scenario: A mechanic is no use to a horse
      When a fresh class 1 animal sets out
      And it takes 2 damage
      And it is repaired for 1 day
      Then that is illegal because an animal heals, and cannot be repaired

  @topic-repair
  Rule: A machine regains 1 health for each day of repairs
    > If there are no logistical issues preventing you from making repairs
    > -- etherole, Mechanical Vehicles

    Each day also takes 1 off its wound penalty, which we keep as a tally of its own. Neither goes past good as new.

    Scenario Outline: A battered van is put right day by day
      > vehicle will have 1 health regenerated per day
      > -- etherole, Mechanical Vehicles

      > will also reduce their wound penalties by 1 per day
      > -- etherole, Mechanical Vehicles

      Given a vehicle with 10 health and 5 damage
      And a wound penalty of 2
      When it is repaired for <days> days
      Then it carries <damage> damage
      And its wound penalty is <penalty>

      Examples:
        | days | damage | penalty |
        | 1    | 4      | 1       |
        | 3    | 2      | 0       |
        | 6    | 0      | 0       |

    Scenario: A month in the garage does nothing by itself
      > don’t typically regenerate health on their own
      > -- etherole, Mechanical Vehicles

      > must be repaired
      > -- etherole, Mechanical Vehicles

      Given a vehicle with 10 health and 5 damage
      When it rests for 30 days
      Then it carries 5 damage
      When it is repaired for 5 days
      Then it carries 0 damage

    Scenario: A month of work does nothing without parts
      > Repairs require logistics: parts, materials, tools
      > -- etherole, Mechanical Vehicles

      Given a vehicle with 10 health and 5 damage
      And there are no parts to be had
      When it is repaired for 30 days
      Then it carries 5 damage

    Scenario: Repairs can be broken off and taken up again
      Given the damage is 12
      Then it is always true that two spells of repairs do as much as one of the same length

    Scenario: No run of hits, rests and repairs takes health out of bounds
      Then it is always true that a vehicle that runs has between no health and full health, and a wreck stays a wreck

  @topic-repair
  Rule: A wreck is past ordinary repair
    > Whether or not there’s anything left … is also up to the GM
    > -- etherole, Salvage

    The daily rate is for vehicles that still run. What can be saved from a wreck is the GM's call.

    Scenario: A car on 0 health can be repaired, and a wrecked one only if the GM agrees
      When a new class 2 vehicle sets out
      And it takes 9 damage
      And it is repaired for 1 day
      Then it carries 8 damage
      When it takes 2 damage
      And it is repaired for 30 days
      Then that is up to the GM because the GM says whether anything can be salvaged

    Scenario: Damage past its health makes a wreck, however it came about
      Given a vehicle with 9 health and 20 damage
      Then it is a wreck
      And the salvage is up to the GM
      When it is repaired for 30 days
      Then that is up to the GM because the GM says whether anything can be salvaged
