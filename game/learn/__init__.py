"""Learning the rules: lessons, tips and questions."""
