"""What `doctor` and `run` say of a missing privacy policy, and of a certificate error."""

import ssl

import aiohttp
import pytest
from aiohttp.client_reqrep import ConnectionKey

from cli.discord_login import discord_errors_in_words
from cli.errors import Failure
from tests.support.doctor import examine, lines_of, server

__all__ = ["examine", "server"]


async def test_doctor_warns_only_while_the_application_has_no_privacy_policy(examine, server):
    _, _, out = await examine()
    assert "/privacy links to https://example.org/privacy" in out
    del server.application["privacy_policy_url"]
    code, _, out = await examine()
    [warning] = [each for each in lines_of("warning", out) if each.startswith("Privacy policy")]
    assert code == 0 and "docs/privacy-policy.md" in warning


@pytest.mark.parametrize(
    ("platform", "cure"), [("darwin", "Install Certificates.command"), ("linux", "ca-certificates")]
)
def test_a_certificate_error_names_its_cure(monkeypatch, platform, cure):
    monkeypatch.setattr("sys.platform", platform)
    key = ConnectionKey._make([None] * len(ConnectionKey._fields))
    cause = ssl.SSLCertVerificationError(1, "unable to get local issuer certificate")
    with pytest.raises(Failure, match=f"{cure}.*local issuer"), discord_errors_in_words():
        raise aiohttp.ClientConnectorCertificateError(key, cause)
