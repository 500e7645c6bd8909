"""What moderators did, and names that players reported."""
