Feature: Stealing a car

  Getting hold of a car takes one overcome roll, and one stunt changes the skill for it.

  Rule: Getting a car is an overcome roll
    > treated as an overcome action … usually either Burglary or Resources
    > -- fate, Stealing a Car

    We use Burglary to steal and Resources to buy. For any other approach the GM picks the skill.

    Scenario: The skill follows from how you go about it
      Then they steal with Burglary
      And they buy with Resources
      Given the means are something else
      Then the acquiring skill is up to the GM

    Scenario: A thief one point better than the lock fails 15 times in 81
      It takes -2 or worse, and the dice show -2 in 10 ways, -3 in 4 and -4 in 1.

      Given a thief with Burglary 3
      And the GM sets a difficulty of 2
      Then the chance that the theft is fail is 15/81

    Scenario: A rich buyer gets a car with style
      Given a buyer with Resources 4
      And the GM sets a difficulty of 2
      And the dice show 1
      Then the purchase is success with style

  Rule: The GM sets the difficulty
    The book gives no numbers, only what to weigh, and that changes when the thief has one car in mind.

    Scenario: Taking any car turns on security and choice
      > taking into account both security level and range of options
      > -- fate, Stealing a Car

      Given they will take any car
      Then the acquiring difficulty is up to the GM because how many cars there are

    Scenario: Taking one particular car turns on that car alone
      > steal a specific car … against the specifics of that situation
      > -- fate, Stealing a Car

      Given they want one car in particular
      Then the acquiring difficulty is up to the GM because that one car

  Rule: A success brings a car with the aspects created for it
    > Upon success, the aspects created are the aspects of the stolen
    > -- fate, Stealing a Car

    An overcome roll does not ordinarily create aspects, and the book says neither how many nor who names them. We
    leave both to the GM, for whom the usual one to three is a guide.

    Scenario: A thief drives off in a Big, Fast car
      Given a thief with Burglary 2
      And the GM sets a difficulty of 2
      And the dice show 1
      When they try to steal a car
      Then the acquired car is up to the GM because how many aspects
      Given the GM creates 2 aspects for the car
      Then they drive off in a car with 2 aspects

    Scenario: A buyer who falls short gets no car
      Given a buyer with Resources 1
      And the GM sets a difficulty of 2
      And the dice show 0
      When they try to buy a car
      Then they leave on foot

    Scenario: Even a stolen car has at most five aspects
      Given the outcome is success with style
      And the GM creates 6 aspects for the car
      Then the acquired car is illegal because at most 5 aspects

  Rule: A Car Thief may steal with Drive
    > When stealing a car, use Drive in lieu of
    > -- fate, Vehicle Stunts

    The stunt is worded as an order, but we read it as a choice, so the thief rolls the better skill. It never stands in
    for Resources. Whether it stretches to other kinds of vehicle is for the GM.

    Scenario: The stunt turns a getaway driver into a thief
      Given a thief with Burglary 0 and Drive 4
      And the GM sets a difficulty of 2
      And the dice show 0
      Then the theft is fail
      Given they have the Car Thief stunt
      Then they steal with Drive
      And the theft is success

    Scenario: The stunt is no help in a showroom
      Given a thief with Burglary 0 and Drive 4
      And they have the Car Thief stunt
      Then they buy with Resources

    Scenario: A better burglar than driver keeps to Burglary
      Given a thief with Burglary 2 and Drive 1
      And they have the Car Thief stunt
      Then they steal with Burglary
      And the theft rating is 2

    Scenario: Read as an order, the stunt makes that burglar worse
      Given we read the car thief stunt as compulsory
      And a thief with Burglary 2 and Drive 1
      And they have the Car Thief stunt
      Then they steal with Drive
      And the theft rating is 1

    Scenario: The stunt is never a handicap
      Then it is always true that Car Thief never makes a theft harder
