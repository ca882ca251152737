"""What each side knows, and the rules that hide and reveal."""
