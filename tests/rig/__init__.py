"""Real servers and real Kittycorner processes for the tests. The fixtures are in tests/conftest.py."""
