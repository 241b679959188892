"""Several players at one screen: where they sit, their devices, and the scene that serves them."""
