"""Rooms on the network: the server, the page that devices show, and the messages between the two."""
