"""What `run` and `doctor` share: requiring a token, and explaining a failed login."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord

from cli.errors import Failure, WrongUse
from cli.logs import without_secrets
from service.settings import Settings, how_to_get_a_token

_REJECTED = (
    "Discord rejected DISCORD_TOKEN. Press Reset Token on your application's Bot page "
    "and copy the new one; it is not the client secret or the public key."
)
_CLOSE_CODES = {
    4004: _REJECTED,
    4010: "Discord rejected the shards. Check CHROMATABLE_SHARD_COUNT and CHROMATABLE_SHARD_IDS.",
    4011: "The bot is in too many servers for its shards. Raise CHROMATABLE_SHARD_COUNT.",
}

# Otherwise each client warns that it cannot join voice channels, which ours never do.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


def required_token(settings: Settings) -> str:
    if settings.token is None:
        raise WrongUse(f"DISCORD_TOKEN is not set. {how_to_get_a_token()}")
    return settings.token


def _to_trust_it() -> str:
    if sys.platform == "darwin":  # python.org's Python comes without the root certificates
        version = f"{sys.version_info.major}.{sys.version_info.minor}"
        return f'Run "/Applications/Python {version}/Install Certificates.command", and try again.'
    return "Check this computer's clock, its root certificates (ca-certificates) and any proxy."


@contextmanager
def discord_errors_in_words() -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure:
        raise WrongUse(_REJECTED) from None
    except discord.ConnectionClosed as error:
        if error.code in _CLOSE_CODES:
            raise WrongUse(_CLOSE_CODES[error.code]) from None
        raise Failure(f"Discord closed the connection with code {error.code}.") from None
    except discord.HTTPException as error:
        raise Failure(f"Discord answered with {without_secrets(str(error))[:300]}") from None
    except aiohttp.ClientConnectorCertificateError as error:
        cause = without_secrets(str(error.certificate_error))
        raise Failure(f"Cannot verify Discord's certificate. {_to_trust_it()} ({cause})") from None
    except (aiohttp.ClientError, discord.GatewayNotFound, TimeoutError) as error:
        cause = without_secrets(str(error)) or "no answer in time"
        raise Failure(f"Cannot reach Discord; check the network ({cause}).") from None
