"""The pages of people's packs."""

from fastapi import APIRouter

from app.web.pages.packs import overview, shelf

router = APIRouter()
# The shelf comes first, or "new" and "import" would be taken for ids.
for _pages in (shelf, overview):
    router.include_router(_pages.router)
