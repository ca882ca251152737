"""What several screens share: the menu page, lists of files, saving and printing."""
