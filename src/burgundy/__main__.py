"""`python -m burgundy` is the `burgundy` command."""

from burgundy.cli.app import main

if __name__ == "__main__":
    main()
