Feature: Quick getaways

  Scenario: A Jeep is never behind a hero on foot
    Given a hero with Amazing Endurance
    And its listed Speed is Good
    Then after 1 round the vehicle leads by 0
    And after 2 rounds the vehicle leads by 1

  Scenario: A commercial jet is up in three rounds
    Given its listed Speed is Monstrous
    Then its take-off run takes 3 rounds
    And it uses 18 areas of runway
