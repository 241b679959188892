"""The parts that screens share. Sliders and text entries run on pygame_gui, through `engine.toolkit`."""
