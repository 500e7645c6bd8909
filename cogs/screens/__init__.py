"""What each message says and offers. Pure: a table goes in, a `Screen` comes out."""
