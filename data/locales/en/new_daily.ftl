## core: forms

button-open-form = Open the form
form-was-slow = Sorry, the form took too long to open. Tap to try again.

## help: the daily puzzle, and setting a server up

topic-daily = Today's puzzle, reminders and server set-up
help-daily =
    ### A puzzle a day
    - Everyone gets the same grid and one try: `/chromawerks daily`. It changes at midnight UTC. Solve it every day to build a streak.
    - **Remind me**, under a finished puzzle or in `/preferences`, sends one DM four hours before your streak would end, unless you have played. One tap stops it.
    - A server's **daily post** has a **Play** button and adds solvers as they finish. It pings nobody. After three days without a player it rests, until someone plays again.
    ### For moderators
    - **Set up**, on the welcome or in `/settings`, opens one form: games channel, daily post and its hour, time zone and language.
    - For the time zone, type a city or a country, there or in `/settings time_zone`. A city follows daylight saving; an offset such as UTC+2 does not.
