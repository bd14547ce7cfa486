"""What both forms of a PettingZoo environment share: spaces, seeding, observing, rewards and rendering."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from io import BytesIO
from math import isfinite
from operator import index
from typing import Any, ClassVar, SupportsFloat

import numpy as np
from gymnasium import logger, spaces
from msgspec.structs import replace
from PIL import Image, ImageOps

from mazehall.drawing import art
from mazehall.engine import Content, IllegalAction, Json, Match, Rng, Stream
from mazehall.engine.given import brief, whole
from mazehall.engine.output import fit_to_print
from mazehall.engine.record_format import plain
from mazehall.engine.setup import checked_seed, make_setup
from mazehall.games import find_game
from mazehall.lab.extras import require

RENDER_MODES = ("ansi", "human", "rgb_array", "svg")
FRAME = (896, 640)
_INT8 = np.dtype(np.int8)
Observation = dict[str, np.ndarray]
#: What each allowed number stands for. None is waiting.
Menu = dict[int, Json | None]


class Discrete(spaces.Discrete):
    """Gymnasium's own takes half as long to draw from a mask as a whole step of a game takes."""

    def sample(self, mask: Any = None, *more: Any, **named: Any) -> np.int64:
        is_plain = not more and not named and isinstance(mask, np.ndarray) and mask.shape == (self.n,)
        if is_plain and len(allowed := mask.nonzero()[0]):
            return np.int64(allowed[int(self.np_random.random() * len(allowed))])
        return np.int64(super().sample(mask, *more, **named))


class Episodes:
    _parallel: ClassVar[bool]

    def __init__(
        self,
        game: str,
        players: int | None,
        options: Mapping[str, Any] | None,
        position: Mapping[str, Any] | None,
        render_mode: str | None,
        max_steps: int,
        tick_ms: int,
        progress_reward: float,
        content: Content | None,
    ) -> None:
        found = find_game(game).in_edition(options)
        self._rules = rules = found.rules
        self._artist = found.artist
        if self._parallel and not rules.real_time:
            raise ValueError(f"{game} is played in turns, so it has no parallel form.")
        if render_mode is not None and render_mode not in RENDER_MODES:
            raise ValueError(
                f"Unknown render_mode {brief(render_mode)}. The modes are: {', '.join(RENDER_MODES)}."
            )
        for name, value in (("max_steps", max_steps), ("tick_ms", tick_ms)):
            if (whole(value) or 0) < 1:
                raise ValueError(f"`{name}` must be a whole number, 1 or more, not {brief(value)}.")
        if not (isinstance(progress_reward, SupportsFloat) and isfinite(progress_reward)):
            raise ValueError(f"`progress_reward` must be a number, not {brief(progress_reward)}.")
        if found.encoding is None:
            raise ValueError(f"{game} has no environment.")
        self._encoding = found.encoding()
        setup = make_setup(rules, players, 0, options, position, content)
        for name, value in self._encoding.fixed_options.items():
            if (options or {}).get(name, value) != value:
                raise ValueError(f"Bad option: the environment of {game} needs `{name}` to be {value}.")
        self._setup = replace(setup, options=replace(setup.options, **self._encoding.fixed_options))
        # Options that cannot work are refused here, not at the first reset.
        rules.start(self._setup)
        self._encoding.check(self._setup)

        self.render_mode, self.max_steps, self.tick_ms = render_mode, int(max_steps), int(tick_ms)
        self._progress_reward = float(progress_reward)
        self._progress: list[int] = []
        self.metadata = {
            "name": f"{game.replace('-', '_')}_v{self._encoding.version}",
            "render_modes": [*RENDER_MODES],
            "render_fps": 4,
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(setup.players)]
        self.agents: list[str] = []
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self._make_spaces()
        #: None until a seed is given, so that copies of this environment deal games of their own.
        self._seeds: Stream | None = None
        self._match: Match | None = None
        self._steps = 0
        self._looks: dict[int, tuple[Any, Menu, bytearray]] = {}
        self._offers: dict[Hashable, tuple[Menu, bytearray]] = {}

    def _make_spaces(self) -> None:
        layout = self._encoding.layout
        self.observation_fields = {
            name: slice(layout.start[name], layout.start[name] + field.size)
            for name, field in layout.fields.items()
        }
        sizes, highs, lows = zip(*layout.fields.values(), strict=True)
        low, high = (np.broadcast_to(np.repeat(bound, sizes), layout.shape) for bound in (lows, highs))
        self._numbers = self._encoding.actions + self._encoding.waits
        self.action_spaces: dict[str, Any] = {agent: Discrete(self._numbers) for agent in self._seats}
        stacked = (len(self._seats), *layout.shape)
        least, most = (np.broadcast_to(bound, stacked).astype(np.int8) for bound in (low, high))
        self.state_space = spaces.Box(least, most, dtype=np.int8)
        self.observation_spaces: dict[str, Any] = {
            agent: spaces.Dict(
                observation=spaces.Box(low.astype(np.int8), high.astype(np.int8), dtype=np.int8),
                action_mask=spaces.Box(0, 1, (self._numbers,), np.int8),
            )
            for agent in self._seats
        }

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    @property
    def match(self) -> Match:
        """A copy of the match, secrets and all: for records, pictures and the built-in bots."""
        return self._running().copy()

    @property
    def is_over(self) -> bool:
        return self._running().result is not None or self._steps >= self.max_steps

    def legal_actions(self, agent: str) -> Menu:
        """The action that each number in the agent's mask stands for. None is waiting."""
        menu = self._look(self._seats[agent])[1]
        return dict(zip(menu, plain([*menu.values()]), strict=True))

    def observe(self, agent: str) -> Observation:
        view = self._look(self._seats[agent])[0]
        return {
            "observation": np.ndarray(self._encoding.layout.shape, _INT8, self._encoding.observe(view)),
            "action_mask": self.mask(agent),
        }

    def mask(self, agent: str) -> np.ndarray:
        return np.ndarray(self._numbers, _INT8, self._look(self._seats[agent])[2].copy())

    def state(self) -> np.ndarray:
        """Every seat's observation, by seat: for a critic that may know what all the agents know."""
        return np.stack([self.observe(agent)["observation"] for agent in self.possible_agents])

    def render(self) -> Any:
        if self.render_mode is None:
            logger.warn("render() does nothing without a render_mode.")
            return None
        assert self._artist
        artist = self._artist()
        view = self._running().typed_view(self._viewer())
        if self.render_mode == "ansi":
            return artist.text(view)
        if self.render_mode == "human":
            print(fit_to_print(artist.text(view)), end="\n\n")
            return None
        return artist.svg(view) if self.render_mode == "svg" else _pixels(artist.svg(view))

    def close(self) -> None:
        """Nothing is held open."""

    def _viewer(self) -> int | None:
        """Whose view is rendered."""
        return None

    def _is_asked(self, seat: int) -> bool:
        raise NotImplementedError

    def _begin(self, seed: int | None) -> Match:
        """A seed deals that match, and fixes the seeds of the episodes that follow without one."""
        if seed is None:
            seed = self._seeds.below(1 << 128) if self._seeds else checked_seed(None)
        else:
            seed = checked_seed(seed)
            self._seeds = Rng.seeded(seed, "episodes").stream()
        self._match = Match(self._rules, replace(self._setup, seed=seed), self._artist)
        self._steps, self._looks, self._progress = 0, {}, []
        self.agents = [*self.possible_agents]
        return self._match

    def _running(self) -> Match:
        if self._match is None:
            raise RuntimeError("Call reset() first.")
        return self._match

    def _in_play(self) -> Match:
        if not self.agents:
            raise RuntimeError("No episode is under way: call reset().")
        return self._running()

    def _look(self, seat: int) -> tuple[Any, Menu, bytearray]:
        """A seat's view, menu and mask, worked out once a step."""
        if look := self._looks.get(seat):
            return look
        match = self._running()
        view = match.typed_view(seat)
        if match.result or self._steps >= self.max_steps or not self._is_asked(seat):
            offer: tuple[Menu, bytearray] = {}, bytearray(self._numbers)
        elif (situation := self._encoding.situation(view)) is None:
            offer = self._offer(match.legal(seat), view)
        elif situation in self._offers:
            offer = self._offers[situation]
        else:
            offer = self._offers[situation] = self._offer(match.legal(seat), view)
        look = self._looks[seat] = view, *offer
        return look

    def _offer(self, legal: list[Json], view: Any) -> tuple[Menu, bytearray]:
        menu: Menu = dict(zip(self._encoding.numbers(legal, view), legal, strict=True))
        if self._encoding.may_wait(view):
            menu[self._encoding.actions] = None
        mask = bytearray(self._numbers)
        for number in menu:
            mask[number] = 1
        return menu, mask

    def _chosen(self, agent: str, number: Any) -> Json | None:
        try:
            return self._look(self._seats[agent])[1][index(number)]
        except (KeyError, TypeError):
            raise IllegalAction("engine.masked", action=brief(number), agent=agent) from None

    def _verdict(self) -> tuple[dict[str, float], dict[str, bool], dict[str, bool]]:
        """Rewards since the last verdict, terminations and truncations."""
        result = self._running().result
        rewards = dict.fromkeys(self._seats, 0.0)
        if result:
            rewards = {agent: 1.0 if seat in result.winners else -1.0 for agent, seat in self._seats.items()}
        if self._progress_reward:
            for agent, gain in zip(self._seats, self._progress_made(), strict=True):
                rewards[agent] += self._progress_reward * gain
        cut_short = not result and self._steps >= self.max_steps
        return rewards, dict.fromkeys(self._seats, bool(result)), dict.fromkeys(self._seats, cut_short)

    def _progress_made(self) -> list[int]:
        """By each seat, since this was last asked in the episode."""
        match, before = self._running(), self._progress
        self._progress = [self._encoding.progress(match.typed_view(seat)) for seat in range(match.players)]
        return [now - then for now, then in zip(self._progress, before or self._progress, strict=True)]


def _pixels(svg: str) -> np.ndarray:
    """Frames are all of one size, as video needs, although a board may grow."""
    resvg, fonts = require("resvg_py", "rl"), art.PAGE / "fonts"
    png = resvg.svg_to_bytes(
        svg,
        background="#ffffff",
        width=FRAME[0],
        height=FRAME[1],
        font_dirs=[str(fonts)],
        skip_system_fonts=fonts.is_dir(),
    )
    return np.array(ImageOps.pad(Image.open(BytesIO(png)).convert("RGB"), FRAME, color="#ffffff"))
