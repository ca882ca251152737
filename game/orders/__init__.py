"""From what a player points at to the commands that it means. The rules' `plan` judges every one."""
