from deckcheck.cli.main import main

if __name__ == "__main__":  # A helper process imports this module too.
    main()
