from folktag.cli.main import main

main()
