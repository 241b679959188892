"""The TOML config file, the key bindings and the error log."""
