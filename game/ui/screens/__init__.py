"""The menus: everything before, around and after a battle."""
