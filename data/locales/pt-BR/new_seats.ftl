## tables: stand-ins

seat-handed-over = Você passou seu lugar para a CPU e não vê mais as cartas dela.
