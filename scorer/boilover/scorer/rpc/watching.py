"""Find changed conversations in the table, where every scorer's work can be seen."""

from collections.abc import Iterator

from boilover.core.clock import now_us
from boilover.store.conversations import load_rows
from boilover.store.database import Database
from boilover.store.live import changed_since
from boilover.store.rows import ConversationRow

# A row is stamped before it is written, and by another machine's clock, so each look reaches this far back.
OVERLAP_US = 60 * 10**6
_PAGE = 200


class Watch:
    def __init__(self, database: Database, conversation_id: str, since_us: int) -> None:
        self._database = database
        self._id = conversation_id
        self._from_us = (since_us or now_us()) - OVERLAP_US
        self._seen = {} if since_us else changed_since(database, self._from_us, conversation_id)

    def changes(self) -> Iterator[ConversationRow]:
        """Those since the last call. After an UnavailableError, the next call takes up where this one stopped."""
        looked_us = now_us()
        revisions = changed_since(self._database, self._from_us, self._id)
        fresh = [id_ for id_, revision in revisions.items() if revision > self._seen.get(id_, 0)]
        for at in range(0, len(fresh), _PAGE):
            for row in sorted(load_rows(self._database, fresh[at : at + _PAGE]).values(), key=lambda r: r.scored_us):
                self._seen[row.id] = row.revision
                yield row
        self._seen = {id_: revision for id_, revision in self._seen.items() if id_ in revisions}
        self._from_us = max(self._from_us, looked_us - OVERLAP_US)
