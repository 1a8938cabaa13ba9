"""The cards by which each of the nine is known. They stay when its deck is made stronger or weaker."""

from typing import Final

SIGNATURES: Final = {
    "pim": ("vernon_roche", "john_natalis", "triss_merigold"),
    "hrolf": ("hjalmar", "clan_an_craite_warrior", "commanders_horn"),
    "maud": ("impenetrable_fog", "torrential_rain", "skellige_storm", "biting_frost"),
    "dagna": ("scorch", "schirru", "villentretenmerth"),
    "corvin": ("stefan_skellen", "shilard_fitz_oesterlen", "vattier_de_rideaux", "mysterious_elf"),
    "odile": ("thaler", "catapult"),
    "faelan": ("decoy", "mysterious_elf"),
    "sigrun": ("cerys", "hjalmar", "ermion"),
    "aurelia": ("thaler", "prince_stennis", "sigismund_dijkstra"),
}
