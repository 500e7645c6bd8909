## tables: stand-ins

seat-handed-over = Du hast deinen Platz dem Computer übergeben und siehst seine Karten nicht mehr.
