"""Optional sign-in for teachers and operators. Children never have accounts."""
