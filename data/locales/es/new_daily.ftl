## core: forms

button-open-form = Abrir el formulario
form-was-slow = Perdona, el formulario tardó demasiado en abrirse. Toca para intentarlo de nuevo.

## help: the daily puzzle, and setting a server up

topic-daily = Reto diario, recordatorios y configurar el servidor
help-daily =
    ### Un reto cada día
    - Todo el mundo tiene la misma cuadrícula y un intento: `/chromawerks daily`. Cambia a medianoche UTC. Resuélvelo cada día para hacer racha.
    - **Recuérdamelo**, bajo un reto terminado o en `/preferences`, te envía un MD cuatro horas antes de que acabe tu racha, si aún no has jugado. Se quita con un toque.
    - La **publicación diaria** de un servidor tiene un botón **Jugar** y va añadiendo a quienes lo resuelven. No avisa a nadie. Tras tres días sin jugadores descansa, hasta que alguien vuelve a jugar.
    ### Para la moderación
    - **Configurar**, en la bienvenida o en `/settings`, abre un formulario: canal de juego, publicación diaria y su hora, zona horaria e idioma.
    - Como zona horaria, escribe una ciudad o un país, allí o en `/settings time_zone`. Una ciudad sigue el horario de verano; algo como UTC+2, no.
