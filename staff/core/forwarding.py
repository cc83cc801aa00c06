"""Making old import paths lead to where things are now, with no file at the old place."""

import inspect
import sys
from collections.abc import Callable, Mapping, Sequence
from functools import wraps
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any


def named(place: str) -> Any:
    """The thing at `module:name`."""
    module, _, name = place.partition(":")
    return getattr(import_module(module), name)


class Forwarder(MetaPathFinder):
    """`modules` leads from an old module to a new one, and `names` from `module:name` to `module:name`.

    `words` has the arguments and attributes that were renamed wherever they appear.
    """

    def __init__(self, modules: Mapping[str, str], names: Mapping[str, str], words: Mapping[str, str]) -> None:
        self.modules, self.names, self.words = modules, names, words
        self.old_modules = {*modules, *(name.partition(":")[0] for name in names)}
        self.old_packages = {module.rpartition(".")[0] for module in self.old_modules}

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        if name not in self.old_modules and name not in self.old_packages:
            return None
        others = (finder.find_spec(name, path, target) for finder in sys.meta_path if finder is not self)
        spec = next(filter(None, others), None)
        # A folder that holds nothing but old bytecode has no origin.
        if spec is None or spec.origin is None:
            return ModuleSpec(name, _Forwarding(self, None), is_package=name in self.old_packages)
        if name in self.old_modules:
            spec.loader = _Forwarding(self, spec.loader)
        return spec

    def look_up(self, module: str, name: str) -> Any:
        place = self.names.get(f"{module}:{name}")
        if place is None and (module not in self.modules or name.startswith("__")):
            raise AttributeError(f"module {module!r} has no attribute {name!r}")
        home, _, name = (place or f"{self.modules[module]}:{name}").partition(":")
        # A function may return one of its module's classes, which the caller has never asked for by name.
        for each in [*vars(import_module(home)).values()]:
            if isinstance(each, type) and each.__module__.startswith(f"{home.partition('.')[0]}."):
                self._with_old_words(each)
        return self._with_old_words(named(f"{home}:{name}"))

    def _with_old_words(self, thing: Any) -> Any:
        if not isinstance(thing, type):
            return self._taking_old_words(thing) if inspect.isfunction(thing) else thing
        # The class itself is changed, so that its instances are the same by either path.
        own = thing.__init__  # type: ignore[misc]
        if inspect.isfunction(own) and (init := self._taking_old_words(own)) is not own:
            thing.__init__ = init  # type: ignore[misc]
        arguments = inspect.signature(own).parameters if inspect.isfunction(own) else ()
        for old, new in self.words.items():
            if (hasattr(thing, new) or new in arguments) and not hasattr(thing, old):
                setattr(thing, old, property(lambda instance, new=new: getattr(instance, new)))  # type: ignore[misc]
        return thing

    def _taking_old_words(self, function: Callable[..., Any]) -> Callable[..., Any]:
        parameters = inspect.signature(function).parameters
        renamed = {old: new for old, new in self.words.items() if new in parameters and old not in parameters}
        if not renamed or "old_words" in vars(function):
            return function

        @wraps(function)
        def forward(*arguments: Any, **keywords: Any) -> Any:
            return function(*arguments, **{renamed.get(word, word): value for word, value in keywords.items()})

        forward.old_words = renamed  # type: ignore[attr-defined]
        return forward


class _Forwarding(Loader):
    """Loads the module that is still there, if any, and lets it forward the names that it has lost."""

    def __init__(self, forwarder: Forwarder, loader: Loader | None) -> None:
        self.forwarder, self.loader = forwarder, loader

    def exec_module(self, module: ModuleType) -> None:
        if self.loader:
            self.loader.exec_module(module)
        module.__getattr__ = lambda name: self.forwarder.look_up(module.__name__, name)  # type: ignore[method-assign]

    def __getattr__(self, name: str) -> Any:
        return getattr(self.loader, name)
