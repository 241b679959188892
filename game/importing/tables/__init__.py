"""Lists, CSV files and workbooks: of positions, games or names."""
