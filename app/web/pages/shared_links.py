"""The page with a group's new shared links, for a table and a campaign alike."""

from starlette.responses import Response

from app.tables.records import Group
from app.web.reach import shared_link
from app.web.readers import Reader


def reissued_page(reader: Reader, group: Group, back: str) -> Response:
    links = reader.service.links
    join = shared_link(reader, f"/join/{links.invite_to(group)}")
    watch = shared_link(reader, f"/watch/{links.spectator_of(group)}")
    return reader.page("shared_links.html", join=join, watch=watch, back=back)
