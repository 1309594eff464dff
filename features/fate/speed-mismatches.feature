Feature: Speed mismatches

  Fate gives a vehicle no speed beyond its place among five tiers. The faster side of a chase gets a free invocation for
  each tier between the two.

  @topic-chases
  Rule: There are five tiers of speed
    > The quick and dirty hierarchy of speed
    > -- fate, Vehicle Mismatches

    > Foot Bike/Horse Car/Motorcycle Helicopter Airplane
    > -- fate, Vehicle Mismatches

    The list runs from slowest to fastest, one tier to a line. Trucks, chariots, ships and spaceships come up elsewhere
    in the chapter but have no tier, so a table must give them one.

    Scenario Outline: Each line of the list is one tier further from a runner
      Given we travel by <ride> and they travel on foot
      Then we get <invocations> free invocations

      Examples:
        | ride       | invocations |
        | bike       | 1           |
        | horse      | 1           |
        | car        | 2           |
        | motorcycle | 2           |
        | helicopter | 3           |
        | airplane   | 4           |

    Scenario: A truck cannot race a horse until the table gives it a tier
      Given we travel by truck and they travel by horse
      Then the free invocations are unspecified until the table sets the speed tier.truck
      Given the table sets the speed tier.truck to 3
      Then we get 1 free invocation

  @topic-chases
  Rule: The faster side gets a free invocation for each tier of difference
    > When a chase involves a speed mismatch, the faster driver gets
    > -- fate, Vehicle Mismatches

    > free invocations of vehicle aspects equal to the difference between the tiers
    > -- fate, Vehicle Mismatches

    It makes no difference who is chasing whom. We give the invocations once for the whole chase, and with more than
    two sides we work out each pair apart.

    Scenario Outline: Only the faster side gets any
      Given we travel by <ours> and they travel by <theirs>
      Then we get <invocations> free invocations

      Examples:
        | ours       | theirs     | invocations |
        | helicopter | horse      | 2           |
        | horse      | helicopter | 0           |
        | car        | motorcycle | 0           |

    Scenario: A runner who is chased by a car gets none of the two
      Given the pursuer is in a car
      And the quarry is on foot
      Then the pursuer gets 2 free invocations
      And the quarry gets 0 free invocations

    Scenario: A helicopter has the edge on a horse even when it flees
      Given the pursuer is on a horse
      And the quarry is in a helicopter
      Then the quarry gets 2 free invocations

    Scenario: A car's two invocations must last a long chase
      Given we travel by car and they travel on foot
      And the chase runs for 3 exchanges
      Then we get 2 free invocations in all

    Scenario: Read as renewed in every exchange, the car gets six
      Given we read the mismatch bonus as every exchange
      And we travel by car and they travel on foot
      And the chase runs for 3 exchanges
      Then we get 6 free invocations in all

    Scenario Outline: An invocation spent in one exchange comes back only if they are renewed
      Given we read the mismatch bonus as <reading>
      And we travel by car and they travel on foot
      And our car has 1 aspect
      And a character with Drive 2
      And the GM sets a difficulty of 2
      And the dice show 0, then 0
      When the chase begins
      And we roll Drive
      And we spend a free invocation
      And we roll Drive
      Then we have <left> free invocations left

      Examples:
        | reading        | left |
        | once a chase   | 1    |
        | every exchange | 2    |

    Scenario: The bonus is one-sided, adds up along the tiers and never passes four
      Then it is always true that only one side of a chase gets free invocations
      And it is always true that gaps in speed add up along the tiers
      And the free invocations are always between 0 and 4

  Rule: The invocations need a vehicle aspect to be spent on
    > the faster driver gets a number of free invocations of vehicle aspects
    > -- fate, Vehicle Mismatches

    A vehicle need not have any aspects, and then its speed buys nothing. One is enough, since free invocations stack.

    Scenario Outline: A plain car gains nothing on a runner, but a Fast one does
      Given we travel by car and they travel on foot
      And a vehicle with <aspects> aspects
      Then we get 2 free invocations
      And we can spend <usable> of them

      Examples:
        | aspects | usable |
        | 0       | 0      |
        | 1       | 2      |

    Scenario: Being faster is no help with nothing to invoke
      Then it is not always true that being faster gives something to spend
      Given we travel by car and they travel on foot
      And our car has 0 aspects
      And a character with Drive 2
      And the GM sets a difficulty of 2
      And the dice show 0
      When the chase begins
      And we roll Drive
      And we spend a free invocation
      Then that is illegal because the vehicle has no aspect to invoke

  @topic-chases
  Rule: Circumstances can close the gap
    > This can be mitigated by circumstances
    > -- fate, Vehicle Mismatches

    The book does not say by how much. The GM says which tier each side is really moving at, and the usual sum follows.

    Scenario Outline: A traffic jam or a runway puts the gap in the GM's hands
      Given we travel by <ours> and they travel by <theirs>
      And circumstances hamper the faster side
      Then the free invocations are up to the GM because circumstances

      Examples:
        | ours | theirs   | note                        |
        | bike | car      | the car is stuck in traffic |
        | car  | airplane | the plane has not yet left  |

    Scenario: A cyclist has the edge on a car that the GM slows to walking pace
      > bikes can outpace a car in a traffic jam
      > -- fate, Vehicle Mismatches

      Given the GM puts us at tier 2 and them at tier 1
      Then that gap is worth 1 free invocation
      When the chase begins
      Then we have 1 free invocation left

    Scenario: A runner has the edge on a car that the GM brings to a standstill
      > feet … can outpace a car in a traffic jam
      > -- fate, Vehicle Mismatches

      Given we travel on foot and they travel by car
      Then we get 0 free invocations
      Given the GM puts us at tier 1 and them at tier 0
      When the chase begins
      Then we have 1 free invocation left

    Scenario: A plane loses its edge on a car while the GM holds it to a car's pace
      Given we travel by airplane and they travel by car
      Then we get 2 free invocations
      Given the GM puts us at tier 3 and them at tier 3
      When the chase begins
      Then we have 0 free invocations left
