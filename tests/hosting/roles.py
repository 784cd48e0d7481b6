"""Every route, with the lowest role that may use it and a request that is well formed.

Ada hosts and has seat 0, Bo has seat 1, and every request aims at what is Ada's. A row is `level METHOD path[?query]`,
and then a JSON object for the body: sent as JSON to the API, and as a form to the pages.
"""

ROLES = {
    "stranger": 0,
    "other table's host": 0,
    "spectator": 1,
    "invited": 2,
    "other seat": 3,
    "host": 4,
}
LEVELS = {"anybody": 0, "watchers": 1, "invited": 2, "players": 3, "owner": 4}

OPEN = """
anybody  GET    /
anybody  GET    /about
anybody  GET    /favicon.ico
anybody  GET    /healthz
anybody  GET    /static/{fingerprint}/{name:path}
anybody  GET    /docs
anybody  GET    /api/docs
anybody  GET    /openapi.json
anybody  GET    /api/v1/openapi.json
anybody  GET    /api/v1/games
anybody  GET    /api/v1/games/{game}/odds?dice=1
anybody  GET    /api/v1/games/{game}/lists
anybody  POST   /api/v1/games/{game}/lists/check {"list": ""}
anybody  GET    /games/{game_id}/lists
anybody  POST   /games/{game_id}/lists
anybody  POST   /games/{game_id}/lists/read
anybody  GET    /games/{game_id}/lists/{list_id}
anybody  POST   /games/{game_id}/lists/{list_id}
anybody  GET    /games/{game_id}/lists/{list_id}/text
anybody  POST   /games/{game_id}/lists/{list_id}/delete
anybody  GET    /rules/{game_id}
anybody  GET    /schemas/{game_id}.json
anybody  GET    /rules/{game_id}/refresher
anybody  GET    /cards/{game_id}
anybody  POST   /language {"code": "en"}
anybody  GET    /password
anybody  POST   /password
anybody  GET    /tables/new
anybody  GET    /tables/import
anybody  GET    /campaigns/new
anybody  GET    /campaigns/online
anybody  GET    /campaigns/import
anybody  POST   /tables {"game": "none"}
anybody  POST   /tables/import
anybody  GET    /packs
anybody  GET    /packs/new
anybody  GET    /packs/guide
anybody  GET    /packs/import
anybody  POST   /packs
anybody  POST   /packs/import
anybody  POST   /packs/link
anybody  GET    /api/v1/packs
anybody  POST   /api/v1/shelves
anybody  POST   /campaigns
anybody  POST   /campaigns/import
anybody  POST   /api/v1/tables
anybody  POST   /api/v1/tables/import
anybody  POST   /api/v1/campaigns
anybody  POST   /api/v1/campaigns/import
"""

# The token in the path is the key, whoever brings it. With a wrong one, nobody gets in.
LINKS = """
anybody  GET    /join/{token}
anybody  GET    /watch/{token}
anybody  GET    /seat/{token}
anybody  GET    /packs/link/{token}
anybody  POST   /packs/link/{token}
anybody  GET    /replay/{table_id}/{token}
anybody  GET    /api/v1/tables/{id}/replay-links/{token}
"""

LOBBY = """
players  POST   /tables/{table_id}/sit?role=green
owner    POST   /tables/{table_id}/sit?bot=true
owner    POST   /tables/{table_id}/bring?seat={seat}&ready=none
owner    POST   /tables/{table_id}/side?seat={seat}&side=none
owner    POST   /tables/{table_id}/stand?seat={seat}
owner    POST   /tables/{table_id}/remove?player={ada}
owner    POST   /tables/{table_id}/configure {"scenario": "long"}
owner    POST   /tables/{table_id}/start
"""

TABLE = """
watchers GET    /tables/{table_id}
watchers GET    /tables/{table_id}/live/{manner}
watchers GET    /tables/{table_id}/log?before=9
watchers POST   /tables/{table_id}/lessons?on=true
watchers GET    /tables/{table_id}/replay
players  GET    /tables/{table_id}/cards
watchers GET    /tables/{table_id}/rewind
invited  POST   /tables/{table_id}/join {"name": "Cem"}
invited  POST   /tables/{table_id}/knock {"name": "Ada"}
owner    POST   /tables/{table_id}/admit?knock={knock}&allow=true
owner    POST   /tables/{table_id}/reissue {"player": "{ada}"}
owner    POST   /tables/{table_id}/reissue-shared
owner    POST   /tables/{table_id}/decisions/{decision_id}/suggest
owner    GET    /tables/{table_id}/decisions/{decision_id}/preview?option={option}
owner    POST   /tables/{table_id}/decisions/{decision_id} {"option": "{option}"}
players  POST   /tables/{table_id}/undo?version=1
players  POST   /tables/{table_id}/redo?version=1
players  POST   /tables/{table_id}/propose?motion=reveal
players  POST   /tables/{table_id}/vote?vote=0&agree=true
players  POST   /tables/{table_id}/aids?on=true
players  POST   /tables/{table_id}/resume
owner    POST   /tables/{table_id}/prefer?seat=0&id=none&value=on
players  POST   /tables/{table_id}/again
players  POST   /tables/{table_id}/chat {"text": "Hello"}
players  POST   /tables/{table_id}/point {"subject": "deck"}
players  POST   /tables/{table_id}/rename {"name": "Bo"}
players  POST   /tables/{table_id}/presence?away=false
players  POST   /tables/{table_id}/webhook
players  POST   /tables/{table_id}/take-over?seat=0
owner    POST   /tables/{table_id}/take-back?seat=0
owner    POST   /tables/{table_id}/lend?seat=0&to={bo}
owner    POST   /tables/{table_id}/hand-over?seat=0&to={bo}
owner    POST   /tables/{table_id}/export
owner    GET    /tables/{table_id}/delete
owner    POST   /tables/{table_id}/delete
"""

TABLE_API = """
watchers GET    /api/v1/tables/{id}
watchers GET    /api/v1/tables/{id}/events
watchers GET    /api/v1/tables/{id}/log
watchers GET    /api/v1/tables/{id}/replay
watchers GET    /api/v1/tables/{id}/rewind-points
watchers GET    /api/v1/tables/{id}/players
watchers GET    /api/v1/tables/{id}/chat
watchers POST   /api/v1/tables/{id}/replay-links {}
owner    GET    /api/v1/tables/{id}/decisions/{decision_id}/suggestion
owner    GET    /api/v1/tables/{id}/decisions/{decision_id}/preview?option={option}
owner    POST   /api/v1/tables/{id}/decisions/{decision_id} {"options": ["{option}"]}
players  POST   /api/v1/tables/{id}/undo {"version": 1}
players  POST   /api/v1/tables/{id}/redo {"version": 1}
players  POST   /api/v1/tables/{id}/votes {"motion": "reveal"}
players  POST   /api/v1/tables/{id}/votes/{vote_id} {"agree": true}
players  POST   /api/v1/tables/{id}/resume
players  PUT    /api/v1/tables/{id}/aids {"on": true}
players  PUT    /api/v1/tables/{id}/pointer {"subject": "deck"}
players  POST   /api/v1/tables/{id}/chat {"text": "Hello"}
players  PUT    /api/v1/tables/{id}/me/name {"name": "Bo"}
players  PUT    /api/v1/tables/{id}/me/away {"away": false}
players  PUT    /api/v1/tables/{id}/me/language {"language": "en"}
players  PUT    /api/v1/tables/{id}/me/webhook {"url": "http://127.0.0.1:1/", "format": "ntfy"}
players  DELETE /api/v1/tables/{id}/me/webhook
players  POST   /api/v1/tables/{id}/seats/{seat}/take-over
owner    GET    /api/v1/tables/{id}/seats/{seat}/preferences
owner    PATCH  /api/v1/tables/{id}/seats/{seat}/preferences {"preferences": {}}
owner    POST   /api/v1/tables/{id}/seats/{seat}/take-back
owner    POST   /api/v1/tables/{id}/seats/{seat}/lend {"to": "{bo}"}
owner    GET    /api/v1/tables/{id}/export
owner    POST   /api/v1/tables/{id}/players/{player_id}/token
owner    POST   /api/v1/tables/{id}/shared-tokens
owner    DELETE /api/v1/tables/{id}
"""

CAMPAIGN = """
watchers GET    /campaigns/{campaign_id}
watchers GET    /campaigns/{campaign_id}/live/{manner}
watchers GET    /campaigns/{campaign_id}/meanwhile/{number}/{knew}
watchers GET    /campaigns/{campaign_id}/print
watchers GET    /campaigns/{campaign_id}/{part}.csv
invited  POST   /campaigns/{campaign_id}/join {"name": "Ada"}
players  POST   /campaigns/{campaign_id}/admit?knock=0&allow=true
players  POST   /campaigns/{campaign_id}/door?open=true
players  GET    /campaigns/{campaign_id}/export
players  GET    /campaigns/{campaign_id}/online
players  GET    /campaigns/{campaign_id}/record/{kind}
players  GET    /campaigns/{campaign_id}/entries/{number}
players  POST   /campaigns/{campaign_id}/record/{kind} {"name": "The Gate", "outcome": "won"}
players  POST   /campaigns/{campaign_id}/entries/{number}
players  POST   /campaigns/{campaign_id}/entries/{number}/strike?revision=1&struck=false
players  POST   /campaigns/{campaign_id}/rename {"name": "Saga", "was": "Saga"}
players  POST   /campaigns/{campaign_id}/recruit?card=none&to=bot
players  POST   /campaigns/{campaign_id}/put-back?hero=none
players  POST   /campaigns/{campaign_id}/hand-over?hero=none&to=bot
players  POST   /campaigns/{campaign_id}/sit-out?hero=none&out=true
players  POST   /campaigns/{campaign_id}/option?id=auto_enemies&value={value}
players  POST   /campaigns/{campaign_id}/again?played=99
players  POST   /campaigns/{campaign_id}/continue?played=99
players  POST   /campaigns/{campaign_id}/online?played=99
owner    POST   /campaigns/{campaign_id}/reissue {"player": "{ada}"}
owner    POST   /campaigns/{campaign_id}/reissue-shared
owner    GET    /campaigns/{campaign_id}/pack
owner    POST   /campaigns/{campaign_id}/pack
owner    GET    /campaigns/{campaign_id}/delete
owner    POST   /campaigns/{campaign_id}/delete
"""

CAMPAIGN_API = """
watchers GET    /api/v1/campaigns/{id}
watchers GET    /api/v1/campaigns/{id}/events
watchers GET    /api/v1/campaigns/{id}/suggestions
watchers GET    /api/v1/campaigns/{id}/csv/{part}
players  GET    /api/v1/campaigns/{id}/export
players  POST   /api/v1/campaigns/{id}/entries {"entry": {"kind": "quest", "name": "The Gate", "outcome": "won"}}
players  PUT    /api/v1/campaigns/{id}/entries/{number} {"entry": {"kind": "start"}, "revision": 9}
players  PUT    /api/v1/campaigns/{id}/entries/{number}/struck {"struck": false, "revision": 1}
players  PUT    /api/v1/campaigns/{id}/name {"name": "Saga", "was": "Saga"}
players  PATCH  /api/v1/campaigns/{id}/options {"options": {}}
players  PATCH  /api/v1/campaigns/{id}/matches {"matches": []}
players  POST   /api/v1/campaigns/{id}/continue {"played": 99}
players  POST   /api/v1/campaigns/{id}/again {"played": 99}
owner    POST   /api/v1/campaigns/{id}/players {"name": "Cem"}
owner    POST   /api/v1/campaigns/{id}/pack/changes {"pack": null}
owner    PUT    /api/v1/campaigns/{id}/pack {"pack": null}
owner    POST   /api/v1/campaigns/{id}/shared-tokens
owner    DELETE /api/v1/campaigns/{id}
"""

PACK = """
owner    GET    /packs/{pack_id}
owner    GET    /packs/{pack_id}/cards
owner    GET    /packs/{pack_id}/spreadsheet
owner    GET    /packs/{pack_id}/spreadsheet/{section}.csv
owner    POST   /packs/{pack_id}/spreadsheet/import
owner    GET    /packs/{pack_id}/export
owner    GET    /packs/{pack_id}/import
owner    POST   /packs/{pack_id}/import
owner    POST   /packs/{pack_id}/earlier?version=1
owner    POST   /packs/{pack_id}/cover {"version": "0", "name": "The Attic"}
owner    GET    /packs/{pack_id}/trial
owner    POST   /packs/{pack_id}/trial
owner    GET    /packs/{pack_id}/delete
owner    GET    /packs/{pack_id}/edit
owner    GET    /packs/{pack_id}/edit/{section}/new
owner    POST   /packs/{pack_id}/edit/{section}/new
owner    GET    /packs/{pack_id}/edit/{section}/cards/{card:path}
owner    POST   /packs/{pack_id}/edit/{section}/cards/{card:path}
owner    GET    /packs/{pack_id}/edit/{section}/delete?card=pit_rats
owner    POST   /packs/{pack_id}/edit/{section}/delete?card=pit_rats
"""

PACK_DELETING = """
owner    POST   /packs/{pack_id}/delete
"""

PACK_API = """
owner    GET    /api/v1/packs/{pack_id}
owner    GET    /api/v1/packs/{pack_id}/export
owner    POST   /api/v1/packs/{pack_id}/import?version=1
owner    POST   /api/v1/packs/{pack_id}/trial
owner    DELETE /api/v1/packs/{pack_id}
"""

# Only Ada has a shelf here.
SHELF_API = """
owner    POST   /api/v1/packs/import
"""
