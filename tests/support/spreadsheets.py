"""Reading the CSV files that the bot sent."""

import csv
import io

from cli.simulator.internals import uploads


def csv_rows(club, result, separator=","):
    answer = [result.response, *result.followups][-1]
    [file] = answer.attachments
    assert answer.ephemeral and file.filename.endswith(".csv")
    content = uploads(club.env.backend)[file.url]
    assert content.startswith(b"\xef\xbb\xbf")
    text = io.StringIO(content.decode("utf-8-sig"), newline="")
    return list(csv.reader(text, delimiter=separator))
