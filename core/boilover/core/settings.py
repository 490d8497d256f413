"""The flags that commands share. Each docstring below a field is its line in --help."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from boilover.core.errors import BoiloverError


@dataclass(frozen=True, kw_only=True)
class StoreSettings:
    config: Path | None = None
    """A TOML file with a key for any flag; ./boilover.toml if it exists."""
    data: Path = Path("boilover-data")
    """The folder for the spool and the embedded database."""
    clickhouse: str = field(default="", repr=False)
    """A ClickHouse server, as https://user:password@host:8443/database, in place of the embedded one."""
    clickhouse_replicated: bool = False
    """Create replicated tables, in a database that has the Replicated engine."""
    customer_key: str = field(default="", repr=False)
    """The key that customer ids are hashed with. Made once in the data folder if not given."""
    keep_text: bool = True
    """Store what was said. Without it, only numbers are kept once a turn is scored."""


@dataclass(frozen=True, kw_only=True)
class KafkaSettings:
    kafka: str = ""
    """Kafka brokers, as host:port,host:port. Without them the scorer reads the spool itself."""
    kafka_topic: str = "boilover.turns"
    """The topic of turns. Dead letters go to the same name with .dead added."""
    kafka_group: str = "boilover-scorers"
    """The scorers' consumer group."""
    kafka_partitions: int = 12
    """Partitions of a topic that Boilover creates: the most scorers that can share the work."""
    kafka_replicas: int = -1
    """Replicas of a topic that Boilover creates; -1 is the broker's default."""
    kafka_retention_hours: int = 72
    """How long a topic that Boilover creates keeps redacted turns."""
    kafka_security: Literal["plaintext", "ssl", "sasl_plaintext", "sasl_ssl"] = "plaintext"
    """How to connect to the brokers."""
    kafka_sasl_mechanism: Literal["PLAIN", "SCRAM-SHA-256", "SCRAM-SHA-512"] = "PLAIN"
    """The SASL mechanism."""
    kafka_username: str = ""
    """The SASL user."""
    kafka_password: str = field(default="", repr=False)
    """The SASL password. Prefer the environment to the command line."""
    kafka_ca_file: Path | None = None
    """The authority that signed the brokers' certificates, as PEM."""
    kafka_cert_file: Path | None = None
    """Our certificate, for mutual TLS."""
    kafka_key_file: Path | None = None
    """Its private key."""


@dataclass(frozen=True, kw_only=True)
class Settings(KafkaSettings, StoreSettings):
    upstream: str = ""
    """The bot, as http://host:port. A path here goes before each request's own path."""
    host: str = "127.0.0.1"
    """The address that the gateway listens on; 0.0.0.0 in a container."""
    port: int = 8080
    """The gateway's port. Every path on it belongs to the bot."""
    keep_host: bool = False
    """Send the caller's Host header to the bot, not the upstream's."""
    upstream_timeout: float = 0
    """Seconds to wait for the bot to begin a reply; 0 waits as long as the caller does."""
    max_body_mb: float = 16
    """A larger request or reply passes unscored, and is counted."""
    spool_max_mb: float = 1024
    """A spool this full drops new turns, and counts them."""
    shutdown_seconds: float = 25
    """How long SIGTERM waits for open streams and then for the spool to drain."""
    bot_name: str = ""
    """What the dashboard calls this bot, unless X-Boilover-Bot says."""
    handoff_markers: tuple[str, ...] = ()
    """Tool names or reply texts that mean a hand-off to a person."""
    advice_from: str = ""
    """A scorer's gRPC address. Adds X-Boilover-Anger, -Trust and -Level to each chat request for the bot."""
    advice_deadline_ms: int = 50
    """How long a request waits for those headers before it goes on without them."""
    dashboard_host: str = ""
    """The address of the dashboard and gRPC ports: loopback, or every address once a token is set."""
    dashboard_port: int = 8081
    """The port of the pages, the API, health checks and metrics."""
    grpc_port: int = 0
    """The scorer's gRPC port; 0 is off."""
    public_url: str = ""
    """The dashboard's address as people reach it, for links in alerts."""
    token: str = field(default="", repr=False)
    """The admin's token for the dashboard, the API and gRPC."""
    viewer_token: str = field(default="", repr=False)
    """A token that can read but not change, export or erase."""
    model: str = "english"
    """english, multilingual, or a model folder."""
    scorer_threads: int = 1
    """CPU threads for the model."""
    text_retention_days: int = 30
    """Days to keep what was said; 0 is for ever."""
    score_retention_days: int = 400
    """Days to keep the numbers; 0 is for ever."""

    def __post_init__(self) -> None:
        for name in ("port", "dashboard_port", "grpc_port"):
            if not 0 <= getattr(self, name) <= 65535:
                raise BoiloverError(f"{_flag(name)} must be from 0 to 65535.")
        for name in ("max_body_mb", "spool_max_mb", "advice_deadline_ms", "scorer_threads", "kafka_partitions"):
            if not getattr(self, name) > 0:
                raise BoiloverError(f"{_flag(name)} must be above 0.")
        for name in ("upstream_timeout", "shutdown_seconds", "text_retention_days", "score_retention_days"):
            if not getattr(self, name) >= 0:
                raise BoiloverError(f"{_flag(name)} can't be negative.")
        if self.viewer_token and not self.token:
            raise BoiloverError("--viewer-token needs an admin's token beside it. Set --token too.")

    def private_host(self) -> str:
        """Where to listen with anything that shows customers' words."""
        if self.token:
            return self.dashboard_host or "0.0.0.0"
        if self.dashboard_host not in ("", "localhost", "::1") and not self.dashboard_host.startswith("127."):
            raise BoiloverError(
                f"--dashboard-host {self.dashboard_host} would show conversations to anyone who can reach it. "
                "Set BOILOVER_TOKEN, or leave the host out."
            )
        return self.dashboard_host or "127.0.0.1"


def _flag(name: str) -> str:
    return "--" + name.replace("_", "-")
