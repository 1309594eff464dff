from aswritten.commands.app import main

main()
