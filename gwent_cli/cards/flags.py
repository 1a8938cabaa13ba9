"""The flags of the original's XML, and what each means here."""

from gwent_cli.cards.card import NEUTRAL, Row

FACTION_FLAGS = {
    "F_NEUTRAL": NEUTRAL,
    "F_NORTHERN_KINGDOM": "northern_realms",
    "F_NILFGAARD": "nilfgaard",
    "F_SCOIATAEL": "scoiatael",
    "F_NO_MANS_LAND": "monsters",
    "F_SKELLIGE": "skellige",
}
PLACED_IN: dict[str, Row] = {"TYPE_MELEE": "close", "TYPE_RANGED": "ranged", "TYPE_SIEGE": "siege"}
WEATHER_OVER: dict[str, Row] = {"EFFECT_MELEE": "close", "EFFECT_RANGED": "ranged", "EFFECT_SIEGE": "siege"}
SPECIAL_TYPES = ("TYPE_ROW_MODIFIER", "TYPE_SPELL", "TYPE_FRIENDLY_EFFECT", "TYPE_GLOBAL_EFFECT")

ROW_SCORCHES = {
    "CP_MELEE_SCORCH": "scorch_close",
    "EFFECT_RANGED_SCORCH": "scorch_ranged",
    "CP_RANGE_SCORCH": "scorch_ranged",
    "CP_SIEGE_SCORCH": "scorch_siege",
}
ABILITY_FLAGS = ROW_SCORCHES | {
    "EFFECT_CLEAR_SKY": "clear",
    "EFFECT_UNSUMMON_DUMMY": "decoy",
    "EFFECT_HORN": "horn",
    "EFFECT_SCORCH": "scorch",
    "EFFECT_DRAW_X2": "spy",
    "TYPE_SPY": "spy",
    "EFFECT_NURSE": "medic",
    "EFFECT_IMPROVE_NEIGHBOURS": "morale",
    "EFFECT_SAME_TYPE_MORALE": "bond",
    "EFFECT_SUMMON_CLONES": "muster",
    "EFFECT_SUICIDE_SUMMON": "avenger",
    "EFFECT_MORPH": "berserker",
    "EFFECT_MUSHROOM": "mardroeme",
}
LEADER_FLAGS = ROW_SCORCHES | {
    "CP_PICK_FROST_CARD": "play_frost",
    "CP_PICK_FOG_CARD": "play_fog",
    "CP_PICK_RAIN_CARD": "play_rain",
    "CP_PICK_WEATHER_CARD": "play_any_weather",
    "CP_CLEAR_WEATHER": "clear_weather",
    "CP_MELEE_HORN": "horn_close",
    "CP_RANGE_HORN": "horn_ranged",
    "CP_SIEGE_HORN": "horn_siege",
    "CP_VIEW_3_ENEMY_CARDS": "peek_three",
    "CP_COUNTER_KING_ABLILITY": "cancel_leader",  # the game's own spelling
    "CP_COUNTER_KING_ABILITY": "cancel_leader",
    "CP_RESURECT_CARD": "take_own_discard",
    "CP_RESURECT_FROM_ENEMY": "take_enemy_discard",
    "CP_BIN2_PICK1": "discard_two_pick_one",
    "CP_11TH_CARD": "extra_card",
    "EFFECT_AGILE_REPOSITION": "move_agile",
    "EFFECT_RANDOM_RESSURECT": "random_medic",
    "EFFECT_DOUBLE_SPY": "double_spies",
    "EFFECT_WEATHER_RESISTANT": "half_weather",
    "EFFECT_GRAVEYARD_SHUFFLE": "reshuffle_graveyards",
}
KNOWN_FLAGS = {
    *PLACED_IN,
    *WEATHER_OVER,
    *SPECIAL_TYPES,
    *ABILITY_FLAGS,
    *LEADER_FLAGS,
    *("TYPE_CREATURE", "TYPE_HERO", "TYPE_WEATHER", "TYPE_KING"),
    *("EFFECT_NONE", "EFFECT_DRAW", "CP_BIN2", "TYPE_OFFENSIVE_EFFECT"),  # these do nothing
}
