"""Reads a page's form as a browser would send it."""

from html.parser import HTMLParser


class FormReader(HTMLParser):
    """`entries` is what the form with `id` sends, `buttons` the values of its buttons, `options` each list's."""

    def __init__(self, html, id=None):
        super().__init__()
        self.entries, self.buttons, self.options = {}, [], {}
        self._id, self._inside, self._select, self._area = id, id is None, None, None
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        attributes = dict(attrs)
        name, value = attributes.get("name"), attributes.get("value")
        if tag == "form":
            self._inside = attributes.get("id") == self._id
        elif not self._inside:
            return
        elif tag == "input" and (attributes.get("type") != "checkbox" or "checked" in attributes):
            self.entries[name] = value
        elif tag == "button" and name:
            self.buttons.append(value)
        elif tag == "select":
            self._select, self.options[name] = name, []
        elif tag == "option":
            self.options[self._select].append(value)
            if "selected" in attributes or self._select not in self.entries:
                self.entries[self._select] = value
        elif tag == "textarea":
            self._area = name

    def handle_data(self, data):
        if self._area:
            self.entries[self._area] = data.removeprefix("\n").replace("\n", "\r\n")

    def handle_endtag(self, tag):
        self._area = None
        if tag == "form":
            self._inside = False
