"""An event-sourcing library. It knows nothing of Blokus."""
