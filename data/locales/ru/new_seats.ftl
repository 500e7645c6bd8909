## tables: stand-ins

seat-handed-over = Вы передали место компьютеру и больше не видите эти карты.
