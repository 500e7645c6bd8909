"""What finished games leave: results, ratings, boards, profiles and history."""
