"""CSV from a spreadsheet, with or without a header row, and Markdown tables."""
