"""The pages of people's packs."""

from fastapi import APIRouter

from app.web.pages.packs import editor, editor_contents, guide, keeping, overview, schema, shelf, spreadsheet

router = APIRouter()
# The guide and the shelf come first, or "guide", "new" and "import" would be taken for ids.
for _pages in (guide, shelf, overview, keeping, editor_contents, editor, schema, spreadsheet):
    router.include_router(_pages.router)
