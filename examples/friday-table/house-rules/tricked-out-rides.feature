Feature: Tricked-out rides

  A vehicle may have seven aspects. With six or seven it takes damage as an exceptional vehicle does.

  Scenario: All seven of us give the van an aspect
    Given a vehicle with 0 aspects
    And the players hold 1, 1, 1, 1, 1, 1 and 1 aspects about the vehicle
    Then the group's vehicle ends up with 7 aspects

  Scenario: The sixth and seventh aspects are hard work, and there is no eighth
    Given a vehicle with 5 aspects
    Then adding an aspect has difficulty 10
    Given a vehicle with 6 aspects
    Then adding an aspect has difficulty 12
    Given a vehicle with 7 aspects
    Then the adding difficulty is illegal because customising cannot take a vehicle past 7 aspects

  Scenario: The extra aspects bring no extra slots
    Given an ordinary vehicle with 6 aspects
    Then it has slots for mild and moderate
    Given a Rugged vehicle with 7 aspects
    Then it has slots for mild, moderate and severe
