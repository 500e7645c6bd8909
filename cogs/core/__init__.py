"""What every feature uses: routing, the reply, messages as data, and permissions."""
