"""What a process counts about itself."""
