from app.games.quest.game import QUEST
from app.packs.forms.blueprint import Either, Record, blueprint_of, shapes_in
from app.packs.forms.glossary import glossary_of


def every(terms):
    for term in terms:
        yield term
        yield from every([*term.choices, *term.fields])


def test_it_has_every_word_that_the_forms_have_and_each_effect_once():
    pack = blueprint_of(QUEST)
    written = [term.written for topic in glossary_of(pack) for term in every(topic.terms)]
    wanted = set()
    for shape in shapes_in(pack):
        if isinstance(shape, Record) and shape is not pack:
            wanted |= {part.key for part in shape.parts} | {f"{name}: {tag}" for name, tag in shape.tag.items()}
        elif isinstance(shape, Either):
            wanted |= {key for key, variant in shape.variants.items() if variant.value is not None}
    assert wanted - set(written) == set()
    assert written.count("do: by_hand") == 1
