## tables: stand-ins

seat-handed-over = You handed your seat to the computer, so its cards are no longer yours to see.
