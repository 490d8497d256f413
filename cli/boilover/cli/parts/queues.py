"""The turn queue that the settings name. Kafka's library is imported only when there are brokers."""

from boilover.core.settings import Settings
from boilover.store.queue.contract import DeadLetters, TurnSink, TurnSource
from boilover.store.queue.spool import Spool


def open_source(settings: Settings) -> TurnSource:
    if not settings.kafka:
        return Spool(settings.data, settings.spool_max_mb)
    from boilover.store.queue.kafka_cluster import Cluster
    from boilover.store.queue.kafka_source import KafkaSource

    return KafkaSource(Cluster(settings))


def open_sink(settings: Settings) -> TurnSink:
    if not settings.kafka:
        return Spool(settings.data, settings.spool_max_mb)
    from boilover.store.queue.kafka_cluster import Cluster
    from boilover.store.queue.kafka_sink import KafkaSink

    cluster = Cluster(settings)
    return KafkaSink(cluster, cluster.turns)


def dead_letter_places(settings: Settings) -> dict[str, DeadLetters]:
    """By name. With Kafka there are two: the spool keeps what the brokers refused."""
    places: dict[str, DeadLetters] = {}
    if (settings.data / "spool.sqlite").exists():
        places[f"The spool in {settings.data}"] = Spool(settings.data, settings.spool_max_mb)
    if settings.kafka:
        from boilover.store.queue.kafka_cluster import Cluster
        from boilover.store.queue.kafka_dead_letters import KafkaDeadLetters

        cluster = Cluster(settings)
        places[f"The topic {cluster.dead.name}"] = KafkaDeadLetters(cluster)
    return places
