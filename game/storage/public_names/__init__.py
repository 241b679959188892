"""The operator's approvals and bans of names."""
