from bestiary.cli.main import main

main()
