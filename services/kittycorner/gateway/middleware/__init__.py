"""What every request goes through: limits, headers and errors."""
