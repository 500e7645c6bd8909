"""Tables, their seats and their moves."""
