"""Names that strangers see, in a kiosk, on a wall or from another machine: the filter and the approvals."""
