"""A device's view as the screen that its page draws, and its touches as commands. See `page/protocol.js`."""
