"""What the built-in protocols share: a JSON request that is decoded once, and a reply made of events."""

from abc import ABC, abstractmethod

from boilover.core.protocols.contract import Ask, Reply, ReplyReader, Request
from boilover.core.protocols.documents import Document, try_json
from boilover.core.protocols.events import BufferedReader, Events


class JsonProtocol(ABC):
    name: str
    path_endings: tuple[str, ...] = ()

    def read_request(self, request: Request) -> Ask | None:
        body = try_json(request.body)
        return self.read_ask(request, body) if type(body) is dict else None

    def reply_reader(self, content_type: str) -> ReplyReader:
        return BufferedReader(self.read_reply, content_type)

    def has_shape(self, body: Document) -> bool:
        """Whether the body alone gives the protocol away, on a path that says nothing."""
        return False

    @abstractmethod
    def read_ask(self, request: Request, body: Document) -> Ask | None: ...

    @abstractmethod
    def read_reply(self, events: Events) -> Reply: ...
