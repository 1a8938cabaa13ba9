"""The JSON decks of gwent-classic, the browser remake."""

import json
from collections import Counter
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct

from gwent_cli.cards.card import Card
from gwent_cli.cards.card_set import CardSet
from gwent_cli.cards.catalogue import standard_cards
from gwent_cli.cards.deck import Deck
from gwent_cli.cards.factions import faction_names
from gwent_cli.cards.lookup import NO_ROACH
from gwent_cli.cards.names import plain
from gwent_cli.cards.reading import Note, Reading
from gwent_cli.errors import GwentError
from gwent_cli.formats import FormatError, convert, errors_in_json, errors_under_keys
from gwent_cli.json_text import Keys, parse_json
from gwent_cli.notes import note

FACTION_KEYS = {"northern_realms": "realms"}
# That program numbers cards and leaders by their place in this list. Art variants repeat an id.
NUMBERED = """
mysterious_elf decoy biting_frost cirilla_fiona_elen_riannon clear_weather commanders_horn dandelion
emiel_regis_rohellec_terzieff geralt_of_rivia impenetrable_fog scorch torrential_rain triss_merigold vesemir
villentretenmerth yennefer_of_vengerberg zoltan_chivay olgierd_von_everec gaunter_odimm
gaunter_odimm_darkness cow bovine_defense_force foltest_king_of_temeria foltest_lord_commander_of_the_north
foltest_the_siegemaster foltest_the_steel_forged foltest_son_of_medell ballista blue_stripes_commando
catapult crinfrid_reavers_dragon_hunter dethmold dun_banner_medic esterad_thyssen john_natalis
kaedweni_siege_expert kaedweni_siege_expert kaedweni_siege_expert keira_metz philippa_eilhart
poor_fucking_infantry prince_stennis redanian_foot_soldier redanian_foot_soldier sheldon_skaggs siege_tower
siegfried_of_denesle sigismund_dijkstra sile_de_tansarville thaler sabrina_glevissig vernon_roche ves
yarpen_zigrin trebuchet trebuchet emhyr_his_imperial_majesty emhyr_emperor_of_nilfgaard
emhyr_the_white_flame emhyr_the_relentless emhyr_invader_of_the_north albrich assire_var_anahid
black_infantry_archer black_infantry_archer cahir_mawr_dyffryn_aep_ceallach cynthia
etolian_auxiliary_archers etolian_auxiliary_archers fringilla_vigo heavy_zerrikanian_fire_scorpion
impera_brigade_guard letho_of_gulet menno_coehoorn morteisen morvran_voorhis nausicaa_cavalry_rider
puttkammer rainfarn renuald_aep_matsen rotten_mangonel shilard_fitz_oesterlen siege_engineer
siege_technician stefan_skellen sweers tibor_eggebracht vanhemar vattier_de_rideaux vreemde young_emissary
young_emissary zerrikanian_fire_scorpion eredin_commander_of_the_red_riders eredin_bringer_of_death
eredin_destroyer_of_worlds eredin_king_of_the_wild_hunt eredin_the_treacherous arachas arachas arachas
arachas_behemoth botchling celaeno_harpy cockatrice crone_brewess crone_weavess crone_whispess draug
earth_elemental endrega fiend fire_elemental foglet forktail frightener gargoyle ghoul ghoul ghoul grave_hag
griffin harpy ice_giant imlerith kayran leshen nekker nekker nekker plague_maiden vampire_bruxa
vampire_ekimmara vampire_fleder vampire_garkain vampire_katakan werewolf wyvern toad
francesca_queen_of_dol_blathanna francesca_the_beautiful francesca_daisy_of_the_valley
francesca_pureblood_elf francesca_hope_of_the_aen_seidhe ciaran_aep_easnillien barclay_els dennis_cranmer
dol_blathanna_archer dol_blathanna_scout dol_blathanna_scout dol_blathanna_scout dwarven_skirmisher
dwarven_skirmisher dwarven_skirmisher eithne elven_skirmisher elven_skirmisher elven_skirmisher
filavandrel_aen_fidhail havekar_healer havekar_healer havekar_healer havekar_smuggler havekar_smuggler
havekar_smuggler ida_emean_aep_sivney iorveth isengrim_faoiltiarna mahakaman_defender mahakaman_defender
mahakaman_defender mahakaman_defender mahakaman_defender milva riordain saesenthessis toruviel
vrihedd_brigade_recruit vrihedd_brigade_veteran vrihedd_brigade_veteran yaevinn berserker birna_bran
blueboy_lugos cerys clan_brokvar_archer clan_dimun_pirate clan_drummond_shield_maiden
clan_drummond_shield_maiden clan_drummond_shield_maiden clan_heymaey_skald clan_tordarroch_armorsmith
clan_an_craite_warrior donar_an_hindar draig_bon_dhu ermion hemdall hjalmar holger_blackhand kambi
light_longship madman_lugos mardroeme olaf skellige_storm svanrige transformed_vildkaarl
transformed_young_vildkaarl udalryk war_longship young_berserker crach_an_craite king_bran schirru roach
ballista
""".split()  # noqa: SIM905
# Its upload takes fewer of these than the game hands out.
FEWER_COPIES = {"torrential_rain": 2, "clear_weather": 2, "clan_brokvar_archer": 2, "war_longship": 2}


# A spreadsheet or a script may have written 2 as 2.0.
Whole = Annotated[float, Meta(ge=0, multiple_of=1, description="a whole number, 0 or more")]


class ClassicDeck(Struct, kw_only=True):
    faction: str | None = None
    leader: Whole
    cards: list[Annotated[tuple[Whole, Whole], Meta(description="a pair of a card's number and its count")]]


def read_classic(text: str, path: Path, cards: CardSet) -> Reading:
    reading = Reading(path, cards)
    with errors_in_json(text, path):
        values = parse_json(text, path)
        refuse_text_keys(values)
        deck = convert(values, ClassicDeck)
        with errors_under_keys("leader"):
            leader = cards.leader(id_of(deck.leader))
        reading.leaders[leader] = None
        faction = FACTION_KEYS.get(leader.faction, leader.faction)
        if plain(deck.faction or faction) not in (faction, *faction_names(leader.faction)):
            raise FormatError(f"must be {faction!r}, as its leader is {leader.name}.", ("faction",))
        for place, (number, count) in enumerate(deck.cards):
            with errors_under_keys("cards", place):
                if id_of(number) == "roach" and "roach" not in cards.cards:
                    reading.notes.append(Note(None, f"dropped number {number:g}: {NO_ROACH}."))
                else:
                    reading.add(cards.card(id_of(number)), int(count), None)
    return reading


def refuse_text_keys(values: Any) -> None:
    """Some forks of that program name their cards, where it numbers them."""
    if not (isinstance(values, dict) and isinstance(pairs := values.get("cards"), list)):
        return
    written: dict[Keys, object] = {("leader",): values.get("leader")}
    written |= {
        ("cards", place): pair[0] for place, pair in enumerate(pairs) if pair and isinstance(pair, list)
    }
    for keys, key in written.items():
        if isinstance(key, str) and not key.strip().isdecimal():
            raise FormatError(
                f"{key[:60]!r} is a text key, as a fork of gwent-classic writes them. Only the numbers of "
                "gwent-classic itself can be read: type this deck as a list of names instead.",
                keys,
            )


def id_of(number: float) -> str:
    if number >= len(NUMBERED):
        raise GwentError(
            f"gwent-classic has no number {number:g}. A fork of it may count its cards otherwise."
        )
    return NUMBERED[int(number)]


def classic_json(deck: Deck) -> str:
    """The deck as that program's Upload button takes it. It has no cards on top, so those join the rest."""
    pile = deck.top + deck.cards
    names = {deck.leader.id: deck.leader.name} | {card.id: card.name for card in pile}
    if foreign := [name for card_id, name in names.items() if card_id not in NUMBERED]:
        raise GwentError(f"gwent-classic does not have {', '.join(foreign)}.")
    counts: Counter[int] = Counter()
    for card in pile:
        variants = [number for number, card_id in enumerate(NUMBERED) if card_id == card.id]
        counts[min(variants, key=counts.__getitem__)] += 1
    for card, count in Counter(pile).items():
        if count > (most := most_copies(card)):
            note(f"gwent-classic's upload will reject {count} {card.name}: it takes at most {most}.")
    value = {
        "faction": FACTION_KEYS.get(deck.faction, deck.faction),
        "leader": NUMBERED.index(deck.leader.id),
        "cards": sorted(counts.items()),
    }
    return json.dumps(value, separators=(",", ":"))


def most_copies(card: Card) -> int:
    return FEWER_COPIES.get(card.id, standard_cards().cards.get(card.id, card).copies)
