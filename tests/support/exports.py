import json

from service.people import exporting


async def export_of(db, user_id):
    return json.loads("".join([piece async for piece in exporting.export(db, user_id)]))
