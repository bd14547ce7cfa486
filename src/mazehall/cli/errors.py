class Mistake(Exception):
    """Ends the command with one line on standard error and exit status 2."""
