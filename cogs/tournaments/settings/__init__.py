"""The organiser's forms and their fields."""
