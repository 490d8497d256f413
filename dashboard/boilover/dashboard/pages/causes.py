"""What does the bot do that angers people?"""

from litestar import get

from boilover.dashboard.causes.ranking import find_causes
from boilover.dashboard.pages.rendering import Page, page
from boilover.dashboard.pages.view import View
from boilover.dashboard.services import AnyRequest


@get("/causes", sync_to_thread=True)
def causes(request: AnyRequest) -> Page:
    view = View(request)
    found = find_causes(view.database, view.scope, view.services.topic_vector)
    return page(view, "top_causes" if "top" in view.query else "causes", causes=found)
