"""Games in which the coach calls its chances, for fitting their calibration and for measuring it.

A search costs fifty times what the network does, so only a random share of the moves is searched.
"""

from collections.abc import Iterator
from functools import partial
from random import Random
from typing import Final, NamedTuple

from gwent_cli import Agent, Game, load_deck, make_agent
from gwent_cli.ai.ladder.roster import ladder
from gwent_cli.ai.master.agent import Master
from gwent_cli.ai.master.calibration import conditions
from gwent_cli.cards.deck import Deck
from gwent_cli.cards.factions import FACTIONS
from gwent_cli.coach.hints import prior_against
from gwent_cli.coach.opposition import facing
from gwent_cli.engine import derive_seed, match_score
from gwent_cli.workers.pool import Pool
from tools.level_weights import alike_decks, even_decks, shipped_decks, some_deck

ITSELF: Final = "master"
# How often each is met. Aurelia is the master.
OPPONENTS: Final = {ITSELF: 16, "classic": 4, "veteran": 3, "random": 1, "aggressive": 1} | {
    name: 1 for name in ladder() if name != "aurelia"
}
SEARCH_WORTH: Final = 57  # in Elo


class Call(NamedTuple):
    """The chance of the move that was chosen."""

    seat: int
    raw: float
    shown: float
    conditions: dict[str, float]
    searched: bool
    is_opening: bool  # the seat's first look at its hand


class CalledGame(NamedTuple):
    opponent: str
    is_mirror: bool
    winner: int | None
    calls: list[Call]

    def result(self, call: Call) -> float:
        return match_score(self.winner, call.seat)


def called_games(purpose: str, count: int, searched: float, jobs: int | None) -> Iterator[CalledGame]:
    """Each purpose has games of its own."""
    with Pool(jobs) as pool:
        yield from pool.map(partial(play, searched), (derive_seed(purpose, n) for n in range(count)))


def some_decks(rng: Random) -> tuple[Deck, Deck]:
    """Mirror matches, even ones, rough matches, and any two that ship."""
    kind = rng.choices(("plain", "mirror", "even", "alike", "shipped"), (20, 25, 15, 15, 25))[0]
    if kind in ("plain", "mirror"):
        deck = load_deck(rng.choice(("starter", *FACTIONS))) if kind == "plain" else some_deck(rng)
        return deck, deck
    if kind == "shipped":
        shipped = [*shipped_decks(), load_deck("tutorial"), load_deck("prologue")]
        return rng.choice(shipped), rng.choice(shipped)
    return even_decks(rng) if kind == "even" else alike_decks(rng)


def play(searched: float, seed: int) -> CalledGame:
    rng = Random(seed)
    (opponent,), decks = rng.choices(list(OPPONENTS), list(OPPONENTS.values())), some_decks(rng)
    game, calls = Game.new(*decks, seed=rng.getrandbits(48)), []
    agents: list[Agent] = [make_agent(spec, seed=rng.getrandbits(48)) for spec in (ITSELF, opponent)]
    full_search = Master().steps
    for seat, coach in enumerate(agents):
        if isinstance(coach, Master):
            prior = prior_against(facing(opponent, decks[seat], decks[1 - seat]), coach.network)
            handicap = SEARCH_WORTH * (1 - searched) if opponent != ITSELF else 0
            coach.calibrator.prior = prior._replace(skill=prior.skill - handicap)
    while not game.is_over:
        agent, view = agents[game.to_move], game.view(game.to_move)
        if not isinstance(agent, Master):
            game.play(agent.choose(view).move)
            continue
        agent.steps = full_search if rng.random() < searched else 0
        decision = agent.choose(view)
        if (analysis := agent.analysis_of(view)) and agent.calibrator.prior:
            raw, shown = analysis.chances[decision.move], decision.candidates[0].figures["win_chance"]
            terms = conditions(view, agent.calibrator.prior, analysis.method)
            is_opening = view.question == "redraw" and view.redraws_left == 2
            calls.append(Call(view.seat, raw, shown, terms, bool(agent.steps), is_opening))
        game.play(decision.move)
    return CalledGame(opponent, decks[0] == decks[1], game.winner, calls)
