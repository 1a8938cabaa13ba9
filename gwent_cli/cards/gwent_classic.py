"""The JSON decks of gwent-classic, the browser remake."""

import json
from collections import Counter
from pathlib import Path

from gwent_cli.cards.card_set import CardSet
from gwent_cli.cards.deck import Deck
from gwent_cli.cards.deck_reader import Reading
from gwent_cli.cards.names import slug
from gwent_cli.errors import GwentError, located_at
from gwent_cli.files import expect, parse_json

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
transformed_young_vildkaarl udalryk war_longship young_berserker crach_an_craite king_bran schirru
""".split()  # noqa: SIM905


def read_classic(text: str, path: Path, cards: CardSet) -> Reading:
    value = parse_json(text, path)
    reading = Reading(path, cards)
    with located_at(path, None if "\n" in text.strip() else 1):
        value = expect(value, dict, "a gwent-classic deck")
        leader = cards.leader(id_of(value.get("leader"), "the leader"))
        reading.leaders[leader] = None
        faction = FACTION_KEYS.get(leader.faction, leader.faction)
        if slug(str(value.get("faction") or faction)) not in (faction, leader.faction):
            raise GwentError(f"its faction must be {faction!r}, as its leader is {leader.name}.")
        for entry in expect(value.get("cards"), list, '"cards"'):
            if not isinstance(entry, list) or len(entry) != 2 or whole(entry[1], "a count") < 0:
                raise GwentError(f"{json.dumps(entry)[:40]} is no pair of a card's number and its count.")
            reading.add(cards.card(id_of(entry[0], "a card")), whole(entry[1], "a count"), None)
    return reading


def whole(number: object, what: str) -> int:
    return int(number) if isinstance(number, float) and number.is_integer() else expect(number, int, what)


def id_of(number: object, what: str) -> str:
    place = whole(number, f"the number of {what}")
    if not 0 <= place < len(NUMBERED):
        raise GwentError(f"gwent-classic has no number {place}. A fork of it may count its cards otherwise.")
    return NUMBERED[place]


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
    value = {
        "faction": FACTION_KEYS.get(deck.faction, deck.faction),
        "leader": NUMBERED.index(deck.leader.id),
        "cards": sorted(counts.items()),
    }
    return json.dumps(value, separators=(",", ":"))
