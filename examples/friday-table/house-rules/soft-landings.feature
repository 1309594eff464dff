Feature: Soft landings

  Scenario: A van opposes a jumper with four dice, not ten
    Given someone of Speed 1 jumps from a vehicle of Speed 3
    Then the bail opposition is 4

  Scenario: Keeping pace with the vehicle is as safe as ever
    Given someone of Speed 2 jumps from a vehicle of Speed 2
    Then the bail opposition is 0
