"""What stops an install."""


class InstallError(Exception):
    """Why an install, update or uninstall cannot go on, in words for the operator."""
