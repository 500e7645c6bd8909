## tables: stand-ins

seat-handed-over = Cediste tu asiento a la CPU, así que ya no puedes ver sus cartas.
