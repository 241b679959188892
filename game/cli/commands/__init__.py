"""One file a subcommand. Each has `add_options(parser)`, and `run(options)`, which may return a status."""
