## rankings: badges

button-badges = Insignias
badges-count = Insignias: { $earned } de { $all }
badges-left = Por conseguir
badges-progress = { $done } de { $needed }
badges-rules = Una victoria cuenta si la partida se jugó hasta el final, sin pistas, deshacer ni cambios de asiento. Las puntuables cuentan en su servidor.
badge-first-win = Primer triunfo
badge-first-win-for = Gana una partida puntuable.
badge-beat-normal = Manitas
badge-beat-normal-for = Gana a la CPU en nivel { $level } o más.
badge-full-table = Mesa llena
badge-full-table-for = Gana una partida puntuable de cuatro personas.
badge-all-rounder = Todoterreno
badge-all-rounder-for = Logra una victoria puntuable en cada juego.
badge-daily-week = Semana perfecta
badge-daily-week-for = Resuelve el reto diario 7 días seguidos.
badge-win-run = En racha
badge-win-run-for = Gana 5 partidas puntuables seguidas.
badge-beat-hard = Ingenio
badge-beat-hard-for = Gana a la CPU en nivel { $level } o más en cada juego.
badge-flawless = Impecable
badge-flawless-for = Logra la puntuación máxima en cada solitario.
badge-champion = Campeón
badge-champion-for = Gana un torneo, con al menos 2 victorias puntuables.
badge-many-wins = Cincuenta triunfos
badge-many-wins-for = Gana 50 partidas puntuables.
badge-daily-month = Mes perfecto
badge-daily-month-for = Resuelve el reto diario 30 días seguidos.
badge-beat-expert = Terror de la CPU
badge-beat-expert-for = Gana a la CPU en nivel { $level } en cada juego.

## rankings: news on a result

feat-badge = { $player } gana una insignia: **{ $badge }**
feat-place = { $player } sube al **puesto { $place }** de la clasificación.
feat-streak = { $player } lleva **{ $wins } victorias seguidas**.
feat-rated-streak = { $player } lleva **{ $wins } victorias puntuables seguidas**.
feat-rivals = Historial: { $player } **{ $wins }–{ $losses }** { $other }

## rankings: the profile card

button-share-profile = Compartir
profile-rating = Puntuación { $game }
profile-wins = Victorias { $game }
profile-games = Partidas: { $count }
profile-level = Nivel { $game }
profile-level-detail = contra la CPU
profile-level-line = Nivel contra la CPU: **{ $level }**
profile-puzzles = Puntuación en problemas
profile-solved = Resueltos: { $count }
profile-titles = Títulos de torneo
profile-podiums = Podios: { $count }
profile-streak = Racha de victorias
profile-daily = Racha del reto diario
profile-best = Récord: { $count }
profile-player = Perfil

## help: badges

topic-badges = Insignias y tu perfil
help-badges =
    ### Insignias y tu perfil
    - Hay doce insignias: contra personas, contra la CPU y en solitario. Abre `/stats` y toca **Insignias** para ver qué pide cada una y cuánto te falta.
    - Una victoria cuenta si la partida se jugó hasta el final, sin abandonos, pistas, deshacer ni cambios de asiento. No cuentan las mesas de fiesta ni los duelos de menos de 10 acciones.
    - Las partidas pasadas también cuentan, y una anulada se lleva su insignia. Las victorias puntuables cuentan en su servidor. Las demás insignias te siguen a todas partes.
    - El resultado de una partida da la mejor noticia: una insignia, un ascenso entre los diez primeros, una racha o el historial entre dos rivales.
    - **Compartir** en `/stats` publica tu perfil como tarjeta.
    - Si sales de las clasificaciones en `/preferences`, nadie más ve noticias sobre ti.
