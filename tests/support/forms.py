"""Reading a form that has opened, and submitting it."""


def _fields(opened):
    return [label["component"] for label in opened.modal["components"]]


def shown(opened):
    """What each field holds when the form opens."""
    return {
        field["custom_id"]: field.get("value")
        or [int(each["id"]) for each in field.get("default_values", ())]
        or [each["value"] for each in field.get("options", ()) if each.get("default")]
        for field in _fields(opened)
    }


def submit(person, opened, /, **values):
    """As in Discord, a field that is left alone is sent with what it opened with."""
    kept = {name: value for name, value in shown(opened).items() if value}
    return person.submit_modal(opened, kept | values)
