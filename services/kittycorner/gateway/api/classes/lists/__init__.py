"""Reading a class list. Only first names and initials leave this folder: no surname is sent on, stored or logged."""
