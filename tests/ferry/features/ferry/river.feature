Feature: On the river

  Rule: Rocks take planks
    > A raft has 2 planks and a barge has 5
    > -- ferry, Boats

    > loses a plank … sinks when none is left
    > -- ferry, Boats

    Scenario: Two rocks sink a raft
      Given a sound raft
      When it strikes a rock
      And it strikes a rock
      Then it has 2 holes
      And it sinks
      When it strikes a rock
      Then that is illegal because already sunk

    Scenario Outline: A barge lasts to its fifth hole
      Given the boat is:
        | hull  | <hull>  |
        | holes | <holes> |
      Then is sunk is <sunk>

      Examples:
        | hull   | holes | sunk        |
        | barge  | 4     | no          |
        | barge  | 5     | yes         |
        | galley | 0     | unspecified |

    Scenario: Holes stop at the last plank
      Then it is always true that a boat never has more holes than planks
      And it is not always true that no boat ever sinks

  Rule: Nine lands the ferry
    > Roll 2d6 and add the ferryman's skill Land safely on 9 or more
    > -- ferry, Crossing

    Scenario: Eight is short and nine is enough
      Given the skill is 2
      And the dice show 6
      Then the landing is false
      Given the dice show 7
      Then the landing is true

    Scenario: A novice lands ten times in thirty-six
      Given the skill is 0
      Then the chance that the landing is true is 10/36

  Rule: A race is a walk between nought and three
    > gaining a length on 5 or more
    > -- ferry, Racing

    > A lead of 3 lengths wins
    > -- ferry, Racing

    From 1, the chance w of winning is a third of (1/3 + 2w/3), so w is 1/7.

    Scenario: One racer in seven wins from a length ahead
      Given the lead is 1
      Then the chance that the race is won is 1/7
      And the chance that the race never ends is 0
      And the race lasts 12/7 rounds on average

    Scenario: Two good rolls win
      Given the lead is 1
      And the dice show 5, then 6
      Then the race is won
