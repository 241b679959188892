"""Makes and re-checks game/packs/tactics.tsv."""
