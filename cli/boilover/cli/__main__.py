from boilover.cli.main import main

main()
