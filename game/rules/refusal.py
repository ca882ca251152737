"""Why an order can't be given."""

from collections.abc import Mapping

from msgspec import Struct


class Refusal(Struct, frozen=True):
    """A code such as `reach.too_far`, with the numbers that explain it."""

    code: str
    values: Mapping[str, int | str]

    @property
    def rule(self) -> str:
        """The rule that says so."""
        return self.code.partition(".")[0]


class RefusedError(Exception):
    """Raised while planning, so that a plan reads as a list of conditions."""

    def __init__(self, code: str, **values: int | str) -> None:
        super().__init__(code, values)
        self.refusal = Refusal(code, values)
