"""What only Chromeld needs of the service."""
