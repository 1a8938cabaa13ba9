"""The tutorial's positions, and all that the teacher says about them."""

from typing import Any, Final

from gwent_cli.coach.set_position import SetPosition
from gwent_cli.ui.tutorial.lesson import Lesson, TaughtMove

DECK: Final = ["siege_tower", "sile_de_tansarville", "sheldon_skaggs", "redanian_foot_soldier"]
WIN_BY_PASSING: Final = TaughtMove("pass", "You lead, and I have passed. Pass too, and the round is yours.")


def _position(yours: dict[str, Any], theirs: dict[str, Any], **table: Any) -> dict[str, Any]:
    """Both leaders are spent, since the practice match teaches them."""
    players = [
        {"leader": "foltest_king_of_temeria", "leader_used": True, "deck": DECK} | yours,
        {"leader": "emhyr_his_imperial_majesty", "leader_used": True, "hand": 2, "deck": 4} | theirs,
    ]
    return {"round": 1, "turn": 0, "players": players} | table


UNITS: Final = Lesson(
    "Units and rows",
    "win, and keep a card",
    SetPosition(
        _position(
            {"hand": ["ves", "dethmold", "ballista"]},
            {"hand": ["cynthia", "sweers", "albrich"], "siege": ["zerrikanian_fire_scorpion"]},
        ),
        script=("play cynthia",),
        cards_to_keep=1,
    ),
    (
        TaughtMove(
            "play ves",
            "Welcome! The higher score wins the round, and a unit adds its number to yours. Play *Ves*.",
            keys="Enter picks her up; Enter again plays her.",
            typed="Type her move's number, or: play ves",
        ),
        TaughtMove(
            "play dethmold",
            "We take turns, a card each. Every unit has its own row: close, ranged or siege. "
            "Overtake me with *Dethmold*.",
            keys="← and → choose a card.",
        ),
        TaughtMove(
            "pass",
            "I have passed, so I am out of this round. You lead: pass too, and save your last card.",
            keys="Press P, then Enter.",
            typed="Type: pass",
        ),
    ),
    {"play": "Nearly! You were already ahead, and you will want that card in the next round."},
    "A match is the best of three rounds, and one hand must last through them all. Never win by more "
    "than you need.",
)

WEATHER: Final = Lesson(
    "Weather and heroes",
    "win the round",
    SetPosition(
        _position(
            {"hand": ["biting_frost", "siegfried_of_denesle", "geralt_of_rivia"], "close": ["ves"]},
            {
                "passed": True,
                "close": ["cahir_mawr_dyffryn_aep_ceallach", "vesemir", "zoltan_chivay", "rainfarn"],
                "ranged": ["assire_var_anahid"],
            },
        )
    ),
    (
        TaughtMove(
            "play biting_frost",
            "I have passed on 27, too many for your units alone. But *Biting Frost* drops every close unit "
            "to 1, yours and mine.",
        ),
        TaughtMove(
            "play geralt_of_rivia",
            "An ordinary close unit would count just 1 now. *Geralt* is a hero, marked in gold: no card can "
            "change his strength.",
        ),
        WIN_BY_PASSING,
    ),
    {},
    "Frost hits the close rows, fog the ranged and rain the siege. Play weather where I have more to lose. "
    "Heroes ignore it.",
)

HORN: Final = Lesson(
    "Commander's Horn",
    "beat 30 points",
    SetPosition(
        _position(
            {
                "hand": ["commanders_horn", "siege_tower"],
                "close": ["ves"],
                "siege": ["trebuchet", "ballista"],
            },
            {
                "passed": True,
                "close": ["letho_of_gulet"],
                "ranged": ["black_infantry_archer", "assire_var_anahid", "cynthia"],
            },
        )
    ),
    (
        TaughtMove(
            "play commanders_horn siege",
            "The *Horn* doubles the units in one of your rows. Which row gains the most?",
            keys="Pick it up, and try each row with ↑ and ↓.",
        ),
        TaughtMove(
            "play siege_tower",
            "One point short! But the horn stays all round, and doubles latecomers too. "
            "Bring up the *Siege Tower*.",
        ),
    ),
    {"play commanders_horn": "A fine noise, but that row has too little to double. Look for your strongest."},
    "Build up one row, then sound the horn. A row is only doubled once, and heroes never are.",
)

SPY: Final = Lesson(
    "Spies",
    "win the round",
    SetPosition(
        _position(
            {
                "hand": ["yarpen_zigrin", "prince_stennis"],
                "deck": ["catapult", "catapult", *DECK],
                "ranged": ["keira_metz"],
            },
            {
                "passed": True,
                "close": ["cahir_mawr_dyffryn_aep_ceallach"],
                "ranged": ["black_infantry_archer"],
            },
        )
    ),
    (
        TaughtMove(
            "play prince_stennis",
            "Your hand is too weak, so get a better one. *Stennis* is a spy: he scores for me, "
            "but you draw two cards.",
        ),
        TaughtMove(
            "play catapult", "Five points for me, two new cards for you: a bargain. Play a *Catapult*."
        ),
        TaughtMove(
            "play catapult",
            "Now the other *Catapult*. They have a tight bond: side by side, each counts double.",
        ),
        WIN_BY_PASSING,
    ),
    {},
    "Cards are worth more than points. A spy costs least in a round that you have already won, "
    "or mean to lose.",
)

MEDIC: Final = Lesson(
    "Medics",
    "beat 18 points",
    SetPosition(
        _position(
            {
                "lives": 1,
                "hand": ["dun_banner_medic"],
                "close": ["blue_stripes_commando"],
                "graveyard": ["yarpen_zigrin", "trebuchet", "blue_stripes_commando"],
            },
            {"passed": True, "close": ["rainfarn"], "ranged": ["black_infantry_archer", "cynthia"]},
            round=2,
            round_scores=[[12, 20]],
        )
    ),
    (
        TaughtMove(
            "play dun_banner_medic",
            "The units that you played last round lie in your graveyard. The *Medic* brings one of them "
            "straight back.",
            keys="G shows who is there.",
        ),
        TaughtMove(
            "choose blue_stripes_commando",
            "Choose who returns. The biggest number is not always best: your *Commando* has a tight bond, "
            "and nobody to share it.",
            on_board="blue_stripes_commando",
        ),
    ),
    {"choose": "Good to have them back, but it is not enough. Two Commandos would double each other."},
    "A medic is two cards in one, so save it until your graveyard has a good unit. It cannot raise a hero.",
)

DECOY: Final = Lesson(
    "Decoy",
    "win the round",
    SetPosition(
        _position(
            {
                "hand": ["decoy"],
                "deck": ["cirilla_fiona_elen_riannon", "yarpen_zigrin", *DECK],
                "ranged": ["keira_metz"],
            },
            {"hand": ["vattier_de_rideaux", "sweers"], "ranged": ["black_infantry_archer", "cynthia"]},
            turn=1,
        ),
        script=("play vattier_de_rideaux",),
    ),
    (
        TaughtMove(
            "play decoy close on vattier_de_rideaux",
            "I have sent you a spy of my own. A *Decoy* takes a unit on your side back into your hand. "
            "Which one is worth having?",
        ),
        TaughtMove(
            "play vattier_de_rideaux", "*Vattier* spies for you now. Send him back, and draw two cards."
        ),
        TaughtMove(
            "play cirilla_fiona_elen_riannon", "And look who turned up. *Ciri* is a hero, and worth 15."
        ),
        WIN_BY_PASSING,
    ),
    {"play decoy": "A neat swap, but Keira would only score the same 5 again. The spy would draw you cards."},
    "Decoy a spy or a medic, and you use its ability again. It takes any unit on your side but a hero.",
)

SCORCH: Final = Lesson(
    "Scorch",
    "win the round",
    SetPosition(
        _position(
            {
                "hand": ["commanders_horn", "scorch"],
                "ranged": ["sabrina_glevissig"],
                "siege": ["trebuchet", "ballista"],
            },
            {
                "hand": ["assire_var_anahid", "sweers"],
                "close": ["letho_of_gulet", "cahir_mawr_dyffryn_aep_ceallach"],
                "siege": ["heavy_zerrikanian_fire_scorpion", "heavy_zerrikanian_fire_scorpion"],
            },
        ),
        script=("play assire_var_anahid",),
    ),
    (
        TaughtMove(
            "play scorch",
            "*Scorch* burns the strongest units on the board, mine or yours, but never a hero. "
            "You need both your cards. Which goes first?",
        ),
        TaughtMove(
            "play commanders_horn siege",
            "Ouch. Both Scorpions burned, but my hero stood the heat. You know what to do with a *Horn*.",
        ),
    ),
    {
        "play commanders_horn siege": "Careful! Now your own units are the strongest, and Scorch would burn "
        "them. Burn first, then boost.",
        "play commanders_horn": "That row has too little to double. Once Scorch has done its work, sound "
        "the horn where you are strongest.",
    },
    "Before you Scorch, see whose units are the strongest. And beware: a doubled row is a fine target "
    "for mine.",
)

LESSONS: Final = (UNITS, WEATHER, HORN, SPY, MEDIC, DECOY, SCORCH)
PRACTICE: Final = "Ready for a whole match? I will give you tips as we go. After that, the campaign awaits."


def heading_of(lesson: Lesson) -> str:
    return f"{LESSONS.index(lesson) + 1} of {len(LESSONS)} · {lesson.title}"


def ending(won: int) -> str:
    if won == len(LESSONS):
        return f"All {won} lessons won. You know the cards that decide a match."
    return f"You won {won} of the {len(LESSONS)} lessons. Come back for the rest whenever you like."
