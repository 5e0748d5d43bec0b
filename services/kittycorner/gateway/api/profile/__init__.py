"""Who owns a profile, and the games that count for one."""
