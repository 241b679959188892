"""The screens of the memory test: its question, its pauses, its reports and a group's chart."""
