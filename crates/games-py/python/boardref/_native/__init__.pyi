from typing import Literal, TypeAlias, final

__all__ = ["Diagram", "__version__"]
__version__: str

_Color: TypeAlias = Literal["white", "black"]

@final
class Diagram:
    @property
    def svg(self) -> str: ...
    def _repr_svg_(self) -> str: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...
