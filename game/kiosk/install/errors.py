"""What stops an install."""


class InstallError(Exception):
    pass
