"""What tests and tools share: the driver, the tour, the monkey and virtual screens."""
