from aswritten.cli.app import main

main()
