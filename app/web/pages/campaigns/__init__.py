"""A campaign's pages."""

from fastapi import APIRouter

from app.web.pages.campaigns import adopting, chronicle, founding, journal, keeping, party

router = APIRouter()
# Founding comes first, or "new" and "import" would be taken for ids.
for _pages in (founding, chronicle, party, journal, adopting, keeping):
    router.include_router(_pages.router)
