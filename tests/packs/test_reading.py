import json

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app import resources
from app.packs.faults import MAX_FAULTS, FaultyPack
from app.packs.reading import MAX_FILES, PACK_LIMITS, builtin_content, read_pack
from tests.packs.toy import PACK, Beast, Bite, Content, Hunt, Toy, faults_in, read

CONTENT = Content(
    title="„Größe“ – 5 €",
    beasts={
        "rat": Beast({"en": "Rat", "de": "Wühlratte", "no": "Rotte"}, 2, effects=(Bite(1),)),
        "bat": Beast("no", 1, flies=True, speed=2.5, loot={6: "wing"}),
    },
    hunts=(Hunt("cellar", ("rat", "bat")),),
)
JSON_PACK = json.dumps(msgspec.to_builtins(CONTENT), indent="\t", ensure_ascii=False)
RAT = "beasts: {rat: {name: Rat, health: 1}}\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize(("name", "text"), [("pack.yaml", PACK), ("PACK.JSON", JSON_PACK)], ids=["yaml", "json"])
def test_a_pack_reads_the_same_however_it_was_saved(name, text, encoding):
    assert read(text.replace("\n", "\r\n").encode(encoding), name) == CONTENT


@pytest.mark.parametrize("text", ["no", "on", "1:30", "2024-01-02", "0x10", "1_000", ".inf", "<b>{name}</b> 🔥"])
def test_what_looks_like_text_stays_text(text):
    assert read(f"{RAT}title: {text}").title == text


def test_aliases_and_merges_repeat_earlier_fields():
    content = read("beasts:\n  rat: &rat {name: Rat, health: 1}\n  twin: *rat\n  king: {health: 9, <<: *rat}")
    assert content.beasts == {"rat": Beast("Rat", 1), "twin": Beast("Rat", 1), "king": Beast("Rat", 9)}


@pytest.mark.parametrize(
    ("right", "wrong", "fault"),
    [
        ("health: 2", "helth: 2", "5: There is no field “helth” here. Did you mean “health”?"),
        ("health: 2", "Health: 2", "5: There is no field “Health” here. Did you mean “health”?"),
        ("health: 2", "speed: 2", "3: The field “health” is missing."),
        ("health: 2", "health: two", "5: “health” needs a whole number, not “two”."),
        ("health: 2", "health: true", "5: “health” needs a whole number, not “true”."),
        ("health: 2", 'health: "2"', "5: “health” needs a whole number. Write it without quotes."),
        ("health: 2", "health: 2.0", "5: “health” needs a whole number, not “2.0”. Did you mean “2”?"),
        ("health: 2", "ｈｅａｌｔｈ: 2", "5: There is no field “ｈｅａｌｔｈ” here. Did you mean “health”?"),
        ("title: ", "title:\xa0", "2: Replace the no-break space in or above this line with an ordinary space."),
        ("title:", "```yaml\ntitle:", "1: Remove the lines of backticks around the pack."),
        ("health: 2", "health:", "5: “health” needs a whole number, but has nothing."),
        ("health: 2", "health: 2\n    health: 3", "6: “health” is already given in line 5."),
        ("health: 2", "health: 1234567890123456", "5: The number 1234567890123456 has more than 15 digits."),
        ("kind: bite", "kind: bit", "7: “bit” is not allowed here. Use bite or repeat. Did you mean “bite”?"),
        ("kind: bite", "", "8: The field “kind” is missing."),
        ("dice: 1", "dice: 1000000", "8: “dice” must be at most 20."),
        ("flies: true", "habitat: mars", "9: “mars” is not allowed here. Use cave or marsh. Did you mean “marsh”?"),
        ("flies: true", "size: huge", "9: “huge” is not allowed here. Use large or small."),
        ("flies: true", "flies: yes", "9: “flies” needs true or false, not “yes”. Did you mean “true”?"),
        ("speed: 2.5", "size: large", "9: This is not allowed here: large beasts cannot fly"),
        ("name: no", "name: 7", '9: “name” needs text or fields with names, not “7”. Did you mean “"7"”?'),
        ("id: cellar", "id: Cellar", "11: “Cellar” must match the pattern ^[a-z]+$."),
        ("id: cellar", "id: cellarcellar", "11: “id” can have at most 10 characters."),
        ("id: cellar", "id: a\n    start: [1]", "12: “start” needs at least 2 entries."),
        ("- bat", "- cat", "14: No beast cat."),
        ("- bat", "- *bat", "14: “*bat” needs a complete “&bat” earlier in the same file."),
        ("- bat", "- &me [*me]", "14: “*me” needs a complete “&me” earlier in the same file."),
        ("- bat", '- "\\0"', "14: Text cannot hold the NUL character."),
        ("- bat", "- \x1b[2J", "14: Remove the invisible control character U+001B."),
        ("- bat", "- {[a]: b}", "14: A name before a colon must be plain text."),
        (
            "- bat",
            "- !!python/name:id",
            "14: Packs have no YAML tags. If “!!python/name:id” is text, put it in quotes.",
        ),
        ("    health: 2", "\thealth: 2", "5: Indent with spaces, not with tabs."),
        ("id: cellar", "id: a: b", "11: A colon is out of place. Check the indentation, or put the text in quotes."),
        ("wing}}", "wing}", "9: The curly bracket in this line needs a closing one, and commas between its entries."),
        ("hunts:", "---\nhunts:", "10: A file holds one document. Remove this “---”."),
        ("title:", '"a\\nb\\e":', "1: There is no field “a\ufffdb\ufffd” here."),
    ],
)
def test_a_fault_names_its_file_line_and_cause(right, wrong, fault):
    assert faults_in(PACK.replace(right, wrong)) == [f"pack.yaml:{fault}"]


def test_all_faults_of_shape_are_found_in_one_go():
    text = PACK.replace("health", "helth").replace("dice: 1", "dice: 0").replace("title", "titel")
    assert [fault.split(":")[1] for fault in faults_in(text)] == ["1", "5", "8", "9"]


def test_a_fault_in_json_has_its_line():
    text = '{"title": "\\ud83d\\udd25",\n"beasts": {"rat": {\n"name": "]",\n"helth": 1}},\n"title": ""}'
    assert faults_in({"pack.json": text}) == [
        "pack.json:4: There is no field “helth” here. Did you mean “health”?",
        "pack.json:5: “title” is already given in line 1.",
    ]


def test_a_folder_is_one_pack_and_other_files_in_it_are_left_alone(tmp_path):
    (tmp_path / "a.yaml").write_text(RAT + "hunts: [{id: one, beasts: [bat]}]")
    (tmp_path / "b.json").write_text('{"beasts": {"bat": {"name": "Bat", "health": 1}}}')
    (tmp_path / "c.YML").write_text("hunts: [{id: two, beasts: [rat]}]")
    (tmp_path / "later.yaml").write_text("# Nothing yet")
    (tmp_path / "._a.yaml").write_bytes(b"\0\5\26\7")
    (tmp_path / "notes.txt").write_text("[")
    content = read_pack(Toy(), tmp_path)
    assert (list(content.beasts), [hunt.id for hunt in content.hunts]) == (["rat", "bat"], ["one", "two"])


def test_faults_across_files_point_into_the_right_one():
    later = RAT + "title: Again\nhunts:\n- id: cellar\n  beasts: [cat]"
    assert faults_in({"a.yaml": PACK, "b.yaml": later}) == [
        "b.yaml:1: “rat” is already given at a.yaml:3.",
        "b.yaml:2: “title” is already given at a.yaml:1.",
        "b.yaml:4: “cellar” is already given at a.yaml:11.",
        "b.yaml:5: No beast cat.",
    ]


def test_each_unreadable_file_is_reported():
    assert [fault[:6] for fault in faults_in({"a.yaml": "[", "b.yaml": PACK, "c.json": "{"})] == ["a.yaml", "c.json"]


LAUGHS = "a0: &a0 [ha]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(20))
ALIAS_TOWER = "a0: &a0 []\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(40))


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ("", "The pack is empty"),
        ("- a list", "named sections"),
        ("#" * (PACK_LIMITS.max_bytes + 1), "limit of 2 MB"),
        ("[" * 1_000_000, "limit of 32 levels"),
        ({"pack.json": "[" * 1_000_000}, "limit of 32 levels"),
        (ALIAS_TOWER, "limit of 32 levels"),
        ("a: [" + "1," * 200_000, "limit of 80000 values"),
        (LAUGHS, "aliases written out"),
        (f"a: &a {'x' * 100_000}\nb: [{'*a, ' * 100}]", "aliases written out"),
        ("".join(f"%TAG !a{n}! b\n" for n in range(200)), "no YAML tags"),
        ("a: !%C0%80 b", "no YAML tags"),
        ({f"{n}.yaml": "" for n in range(MAX_FILES + 1)}, "at most 200 files"),
    ],
    ids=lambda value: repr(value)[:24],
)
def test_a_pack_that_is_empty_or_past_a_limit_is_refused(files, cause):
    [fault] = faults_in(files)
    assert cause in fault


def test_the_list_of_faults_has_an_end():
    assert len(faults_in(RAT + "".join(f"field{n}: 1\n" for n in range(1000)))) == MAX_FAULTS


def test_a_missing_file_is_a_fault(tmp_path):
    with pytest.raises(FaultyPack, match=r"absent\.yaml: This cannot be opened"):
        read_pack(Toy(), tmp_path / "absent.yaml")


def test_a_built_in_pack_is_read_once(tmp_path, monkeypatch):
    monkeypatch.setattr(resources, "PACKAGE", tmp_path)
    resources.builtin_pack("toy").mkdir(parents=True)
    (resources.builtin_pack("toy") / "all.yaml").write_text(PACK, encoding="utf-8")
    assert builtin_content(Toy()) == CONTENT
    assert builtin_content(Toy()) is builtin_content(Toy())


SPLINTERS = st.sampled_from(
    [*"[]{}:,-&*!|>?#%\"'\\\n\t 0.", "", "&a ", "*a", "<<: ", "null", "\\ud800", "\x85", "kind: "]
)


@settings(max_examples=300)
@given(
    st.sampled_from([("pack.yaml", PACK), ("pack.json", JSON_PACK)]),
    st.lists(st.tuples(st.integers(0, len(JSON_PACK)), st.integers(0, 8), SPLINTERS), min_size=1, max_size=4),
)
def test_a_mangled_pack_is_read_or_refused_with_a_fault(file, edits):
    name, text = file
    for position, cut, splinter in edits:
        start = position % (len(text) + 1)
        text = text[:start] + splinter + text[start + cut :]
    try:
        content = read(text, name)
    except FaultyPack as refusal:
        faults = refusal.faults
    else:
        assert msgspec.json.decode(msgspec.json.encode(content), type=Content) == content
        return
    assert faults
    assert all(1 <= (fault.line or 1) <= text.count("\n") + text.count("\x85") + 1 for fault in faults)
