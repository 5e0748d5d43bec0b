"""One graph network, with a head that forecasts points and one that rates moves."""
