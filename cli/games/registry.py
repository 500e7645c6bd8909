"""The games' own commands, and what the help says of them. It imports nothing, to stay quick."""

TITLES = ("Chromeld", "ChromaWerks")
GAME_COMMANDS = {
    "solve": ("games.chromawerks.solve", "find a shortest finish for a 3x3 ChromaWerks grid"),
}
OPTION_EXAMPLES = "stacking, mode=draft or limit=20"
OPTIONS_WITH_OPPONENTS = {"chromawerks": "mode=duel or mode=draft"}
