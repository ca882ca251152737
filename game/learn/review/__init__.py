"""What a battle teaches: the chance to win, what the dice did to it, and what each decision cost."""
