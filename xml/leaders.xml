<?xml version="1.0" encoding="UTF-8"?>
<!-- The leaders of the standard set. docs/custom-cards.md describes the format. -->
<redxml format="1">
  <custom>
    <gwint_battle_king_card_definitions>
      <card index="1001" id="foltest_king_of_temeria" title="Foltest: King of Temeria"
            short_name="Temeria" power="0" faction_index="F_NORTHERN_KINGDOM">
        <type_flags><flag name="TYPE_KING"/></type_flags>
        <effect_flags><flag name="CP_PICK_FOG_CARD"/></effect_flags>
      </card>
      <card index="1002" id="foltest_lord_commander_of_the_north" title="Foltest: Lord Commander of the North"
            short_name="North" power="0" faction_index="F_NORTHERN_KINGDOM">
        <type_flags><flag name="TYPE_KING"/></type_flags>
        <effect_flags><flag name="CP_CLEAR_WEATHER"/></effect_flags>
      </card>
      <card index="1003" id="foltest_the_siegemaster" title="Foltest: The Siegemaster"
            short_name="Siege" power="0" faction_index="F_NORTHERN_KINGDOM">
        <type_flags><flag name="TYPE_KING"/></type_flags>
        <effect_flags><flag name="CP_SIEGE_HORN"/></effect_flags>
      </card>
      <card index="1004" id="foltest_the_steel_forged" title="Foltest: The Steel-Forged"
            short_name="Steel" power="0" faction_index="F_NORTHERN_KINGDOM">
        <type_flags><flag name="TYPE_KING"/></type_flags>
        <effect_flags><flag name="CP_SIEGE_SCORCH"/></effect_flags>
      </card>
      <card index="1005" id="foltest_son_of_medell" title="Foltest: Son of Medell"
            short_name="Medell" power="0" faction_index="F_NORTHERN_KINGDOM">
        <type_flags><flag name="TYPE_KING"/></type_flags>
        <effect_flags><flag name="EFFECT_RANGED_SCORCH"/></effect_flags>
      </card>
      <card index="2001" id="emhyr_his_imperial_majesty" title="Emhyr var Emreis: His Imperial Majesty"
            short_name="Majesty" power="0" faction_index="F_NILFGAARD">
        <type_flags><flag name="TYPE_KING"/></type_flags>
        <effect_flags><flag name="CP_PICK_RAIN_CARD"/></effect_flags>
      </card>
      <card index="2002" id="emhyr_emperor_of_nilfgaard" title="Emhyr var Emreis: Emperor of Nilfgaard"
            short_name="Emperor" power="0" faction_index="F_NILFGAARD">
        <type_flags><flag name="TYPE_KING"/></type_flags>
        <effect_flags><flag name="CP_VIEW_3_ENEMY_CARDS"/></effect_flags>
      </card>
      <card index="2003" id="emhyr_the_white_flame" title="Emhyr var Emreis: The White Flame"
            short_name="Flame" power="0" faction_index="F_NILFGAARD">
        <type_flags><flag name="TYPE_KING"/></type_flags>
        <effect_flags><flag name="CP_COUNTER_KING_ABLILITY"/></effect_flags>
      </card>
      <card index="2004" id="emhyr_the_relentless" title="Emhyr var Emreis: The Relentless"
            short_name="Relent." power="0" faction_index="F_NILFGAARD">
        <type_flags><flag name="TYPE_KING"/></type_flags>
        <effect_flags><flag name="CP_RESURECT_FROM_ENEMY"/></effect_flags>
      </card>
      <card index="2005" id="emhyr_invader_of_the_north" title="Emhyr var Emreis: Invader of the North"
            short_name="Invader" power="0" faction_index="F_NILFGAARD">
        <type_flags><flag name="TYPE_KING"/></type_flags>
        <effect_flags><flag name="EFFECT_RANDOM_RESSURECT"/></effect_flags>
      </card>
      <card index="3001" id="francesca_pureblood_elf" title="Francesca Findabair: Pureblood Elf"
            short_name="Pure Elf" power="0" faction_index="F_SCOIATAEL">
        <type_flags><flag name="TYPE_KING"/></type_flags>
        <effect_flags><flag name="CP_PICK_FROST_CARD"/></effect_flags>
      </card>
      <card index="3002" id="francesca_daisy_of_the_valley" title="Francesca Findabair: Daisy of the Valley"
            short_name="Daisy" power="0" faction_index="F_SCOIATAEL">
        <type_flags><flag name="TYPE_KING"/></type_flags>
        <effect_flags><flag name="CP_11TH_CARD"/></effect_flags>
      </card>
      <card index="3003" id="francesca_the_beautiful" title="Francesca Findabair: The Beautiful"
            short_name="Beauty" power="0" faction_index="F_SCOIATAEL">
        <type_flags><flag name="TYPE_KING"/></type_flags>
        <effect_flags><flag name="CP_RANGE_HORN"/></effect_flags>
      </card>
      <card index="3004" id="francesca_queen_of_dol_blathanna" title="Francesca Findabair: Queen of Dol Blathanna"
            short_name="Queen" power="0" faction_index="F_SCOIATAEL">
        <type_flags><flag name="TYPE_KING"/></type_flags>
        <effect_flags><flag name="CP_MELEE_SCORCH"/></effect_flags>
      </card>
      <card index="3005" id="francesca_hope_of_the_aen_seidhe" title="Francesca Findabair: Hope of the Aen Seidhe"
            short_name="Hope" power="0" faction_index="F_SCOIATAEL">
        <type_flags><flag name="TYPE_KING"/></type_flags>
        <effect_flags><flag name="EFFECT_AGILE_REPOSITION"/></effect_flags>
      </card>
      <card index="4001" id="eredin_king_of_the_wild_hunt" title="Eredin: King of the Wild Hunt"
            short_name="Hunt" power="0" faction_index="F_NO_MANS_LAND">
        <type_flags><flag name="TYPE_KING"/></type_flags>
        <effect_flags><flag name="CP_PICK_WEATHER_CARD"/></effect_flags>
      </card>
      <card index="4002" id="eredin_commander_of_the_red_riders" title="Eredin: Commander of the Red Riders"
            short_name="Riders" power="0" faction_index="F_NO_MANS_LAND">
        <type_flags><flag name="TYPE_KING"/></type_flags>
        <effect_flags><flag name="CP_MELEE_HORN"/></effect_flags>
      </card>
      <card index="4003" id="eredin_destroyer_of_worlds" title="Eredin: Destroyer of Worlds"
            short_name="Destroy." power="0" faction_index="F_NO_MANS_LAND">
        <type_flags><flag name="TYPE_KING"/></type_flags>
        <effect_flags><flag name="CP_BIN2_PICK1"/></effect_flags>
      </card>
      <card index="4004" id="eredin_bringer_of_death" title="Eredin: Bringer of Death"
            short_name="Death" power="0" faction_index="F_NO_MANS_LAND">
        <type_flags><flag name="TYPE_KING"/></type_flags>
        <effect_flags><flag name="CP_RESURECT_CARD"/></effect_flags>
      </card>
      <card index="4005" id="eredin_the_treacherous" title="Eredin Bréacc Glas: The Treacherous"
            short_name="Treach." power="0" faction_index="F_NO_MANS_LAND">
        <type_flags><flag name="TYPE_KING"/></type_flags>
        <effect_flags><flag name="EFFECT_DOUBLE_SPY"/></effect_flags>
      </card>
      <card index="5001" id="king_bran" title="King Bran"
            short_name="Bran" power="0" faction_index="F_SKELLIGE">
        <type_flags><flag name="TYPE_KING"/></type_flags>
        <effect_flags><flag name="EFFECT_WEATHER_RESISTANT"/></effect_flags>
      </card>
      <card index="5002" id="crach_an_craite" title="Crach an Craite"
            short_name="Crach" power="0" faction_index="F_SKELLIGE">
        <type_flags><flag name="TYPE_KING"/></type_flags>
        <effect_flags><flag name="EFFECT_GRAVEYARD_SHUFFLE"/></effect_flags>
      </card>
    </gwint_battle_king_card_definitions>
  </custom>
</redxml>
