"""Our shortcuts in Jinja change nothing that a template prints."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from jinja2 import Environment, StrictUndefined, UndefinedError
from markupsafe import Markup

from app.web.compiling import LeanEnvironment

SOURCE = """
{% macro boxed(inside) %}<b title="{{ inside }}">{{ inside }}{{ caller() if caller is defined }}</b>{% endmacro %}
{% macro pair(one, other="<") %}{{ one }}{{ other }}{% endmacro %}{{ pair(value) }}{{ pair(1, value) }}
{% set kept %}<i>{{ value }}</i>{% endset %}{% set filtered | trim %} {{ value }} {% endset %}
{{ value }} {{ value if value }} {{ "<" ~ value ~ kept }} {{ filtered }} {{ boxed(kept) }} {{ site }}
{% call boxed(value) %}{{ twice(value) }}{% endcall %}
{% for each in [value] %}{% set other = each %}{{ twice(what=other) }}{% endfor %}
{{ {"key": value}.key }} {{ kept.strip().upper() }} {{ site.missing is defined }}
{% block last %}{% set another = value %}{{ twice(another) }}{% endblock %}
"""


def template(kind, source=SOURCE):
    environment = kind(autoescape=True, undefined=StrictUndefined)
    environment.globals.update(site="<here>", twice=lambda what: f"{what}{what}")
    return environment.from_string(source)


LEAN, USUAL = template(LeanEnvironment), template(Environment)
TEXTS = st.text(st.sampled_from("&<>'\"a é\n\0"), max_size=5)


@settings(derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))
@given(TEXTS | TEXTS.map(Markup) | st.integers() | st.lists(TEXTS, max_size=2))
def test_a_template_prints_what_plain_jinja_would(value):
    assert LEAN.render(value=value) == USUAL.render(value=value)


@pytest.mark.parametrize("character", "&<>'\"")
def test_each_character_that_could_end_text_is_escaped(character):
    assert template(LeanEnvironment, "{{ value }}").render(value=character) == Markup.escape(character) != character


@pytest.mark.parametrize(
    "source", ["{{ misspelt }}", "{{ misspelt() }}", "{{ site.misspelt }}", "{{ 'a' if misspelt }}"]
)
def test_an_unknown_name_is_still_an_error(source):
    with pytest.raises(UndefinedError, match="misspelt"):
        template(LeanEnvironment, source).render()
