"""English text that remembers how it was put together, so that it can be translated later."""


class Phrase(str):
    """To all but `tr` it is plain English, so the world can make one and know of no language."""

    template: str
    context: str
    """Tells apart two meanings of the same English."""
    fields: dict[str, object]

    def __new__(cls, template: str, context: str = "") -> "Phrase":
        phrase = super().__new__(cls, template)
        phrase.template, phrase.context, phrase.fields = template, context, {}
        return phrase

    def filled(self, **fields: object) -> "Phrase":
        """With its `{fields}` filled in. Those that are text will be translated too."""
        phrase = Phrase(self.template.format(**fields), self.context)
        phrase.template, phrase.fields = self.template, fields
        return phrase
