"""Character state machines: as data, stepped by a discriminator, and codified from prose."""
