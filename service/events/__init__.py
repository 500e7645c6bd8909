"""What entrants, organisers and time do to a tournament or a series."""
