"""Lucas, a patience of the Forty Thieves family: its rules, deals and solver."""
