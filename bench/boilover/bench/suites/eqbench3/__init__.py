"""EQ-Bench 3: role-plays and analyses, marked by judges."""
