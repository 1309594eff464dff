Feature: The hazards of each type

  Each type of vehicle has its own list of manoeuvres that need a Control FEAT, and its own sharpest safe turn. The page
  has lost these lists, so ours come from a fan's summary.

  @topic-handling
  Rule: Each type of vehicle has its own hazards

    The page promises a list and has lost it, so ours rests on one fan's summary of the Advanced Set. We add the
    Sudden Stop to every type, because the page itself attaches a FEAT to it for any vehicle.

    Scenario Outline: What is routine for one type is risky for another
      Given a <type> vehicle
      Then the risky manoeuvres are <manoeuvres>

      Examples:
        | type     | manoeuvres                                                               |
        | Road     | sudden stop, leaving the road                                            |
        | Off-Road | sudden stop                                                              |
        | Railed   | sudden stop                                                              |
        | GEV      | sudden stop, sudden turn, rough takeoff, rough landing                   |
        | Air      | sudden stop, sudden turn, rough takeoff, rough landing                   |
        | Space    | sudden stop, sudden turn, takeoff, landing, rough takeoff, rough landing |
        | Water    | sudden stop, sudden turn                                                 |
        | Sub      | sudden stop, sudden turn                                                 |

  Rule: A sharp enough turn needs a FEAT even when it is planned

    The angles come from the same summary. That a turn of exactly 90 or 45 degrees counts rests on its shorthand alone.

    Scenario Outline: Wheels manage twice the angle that wings do
      Given a <type> vehicle
      Then a turn of <easy> degrees needs no FEAT
      But a turn of <sharp> degrees needs a FEAT

      Examples:
        | type     | easy | sharp |
        | Road     | 89   | 90    |
        | Off-Road | 89   | 90    |
        | GEV      | 44   | 45    |
        | Air      | 44   | 45    |

    Scenario Outline: The other types can come right about, given time
      Given a <type> vehicle
      Then a turn of 180 degrees needs no FEAT

      Examples:
        | type   |
        | Railed |
        | Space  |
        | Water  |
        | Sub    |
