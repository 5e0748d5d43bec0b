"""Who is asking: tokens, cookies and staff sign-in."""
