"""The pages of people's packs."""

from fastapi import APIRouter

from app.web.pages.packs import editor, editor_contents, keeping, overview, schema, shelf, spreadsheet

router = APIRouter()
# The shelf comes first, or "new" and "import" would be taken for ids.
for _pages in (shelf, overview, keeping, editor_contents, editor, schema, spreadsheet):
    router.include_router(_pages.router)
