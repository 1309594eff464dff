Feature: Ace pilots

  Scenario: An ace flies a clumsy craft on her own Agility
    Given a pilot with Incredible Agility
    And a craft with Poor Control
    And the GM asks for a green FEAT
    Then the FEAT is rolled on Incredible
    And the chance that the FEAT succeeds is 70%

  Scenario: A fine craft carries a novice
    Given a pilot with Typical Agility
    And a craft with Remarkable Control
    Then the FEAT is rolled on Remarkable
