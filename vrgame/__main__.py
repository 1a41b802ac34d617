"""`python -m vrgame` is the `vrgame` command."""

from vrgame.app.cli import main

main()
