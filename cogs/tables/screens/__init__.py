"""What a table's messages say."""
