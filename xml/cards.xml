<?xml version="1.0" encoding="UTF-8"?>
<!-- The cards of the standard set. docs/custom-cards.md describes the format. -->
<redxml format="1">
  <custom>
    <gwint_card_definitions_final>
      <!-- Neutral -->
      <card index="0" id="decoy" title="Decoy" short_name="Decoy"
            power="0" faction_index="F_NEUTRAL" copies="3">
        <type_flags><flag name="TYPE_SPELL"/><flag name="TYPE_FRIENDLY_EFFECT"/></type_flags>
        <effect_flags><flag name="EFFECT_UNSUMMON_DUMMY"/></effect_flags>
      </card>
      <card index="1" id="commanders_horn" title="Commander's Horn" short_name="Horn"
            power="0" faction_index="F_NEUTRAL" copies="3">
        <type_flags><flag name="TYPE_ROW_MODIFIER"/><flag name="TYPE_MELEE"/><flag name="TYPE_RANGED"/><flag name="TYPE_SIEGE"/></type_flags>
        <effect_flags><flag name="EFFECT_HORN"/></effect_flags>
      </card>
      <card index="2" id="scorch" title="Scorch" short_name="Scorch"
            power="0" faction_index="F_NEUTRAL" copies="3">
        <type_flags><flag name="TYPE_GLOBAL_EFFECT"/></type_flags>
        <effect_flags><flag name="EFFECT_SCORCH"/></effect_flags>
      </card>
      <card index="3" id="biting_frost" title="Biting Frost" short_name="Frost"
            power="0" faction_index="F_NEUTRAL" copies="3">
        <type_flags><flag name="TYPE_WEATHER"/></type_flags>
        <effect_flags><flag name="EFFECT_MELEE"/></effect_flags>
      </card>
      <card index="4" id="impenetrable_fog" title="Impenetrable Fog" short_name="Fog"
            power="0" faction_index="F_NEUTRAL" copies="3">
        <type_flags><flag name="TYPE_WEATHER"/></type_flags>
        <effect_flags><flag name="EFFECT_RANGED"/></effect_flags>
      </card>
      <card index="5" id="torrential_rain" title="Torrential Rain" short_name="Rain"
            power="0" faction_index="F_NEUTRAL" copies="3">
        <type_flags><flag name="TYPE_WEATHER"/></type_flags>
        <effect_flags><flag name="EFFECT_SIEGE"/></effect_flags>
      </card>
      <card index="6" id="clear_weather" title="Clear Weather" short_name="Clear"
            power="0" faction_index="F_NEUTRAL" copies="3">
        <type_flags><flag name="TYPE_WEATHER"/></type_flags>
        <effect_flags><flag name="EFFECT_CLEAR_SKY"/></effect_flags>
      </card>
      <card index="7" id="geralt_of_rivia" title="Geralt of Rivia" short_name="Geralt"
            power="15" faction_index="F_NEUTRAL" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_HERO"/><flag name="TYPE_MELEE"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="8" id="vesemir" title="Vesemir" short_name="Vesemir"
            power="6" faction_index="F_NEUTRAL" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_MELEE"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="9" id="yennefer_of_vengerberg" title="Yennefer of Vengerberg" short_name="Yennefer"
            power="7" faction_index="F_NEUTRAL" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_HERO"/><flag name="TYPE_RANGED"/></type_flags>
        <effect_flags><flag name="EFFECT_NURSE"/></effect_flags>
      </card>
      <card index="10" id="cirilla_fiona_elen_riannon" title="Cirilla Fiona Elen Riannon" short_name="Ciri"
            power="15" faction_index="F_NEUTRAL" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_HERO"/><flag name="TYPE_MELEE"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="11" id="triss_merigold" title="Triss Merigold" short_name="Triss"
            power="7" faction_index="F_NEUTRAL" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_HERO"/><flag name="TYPE_MELEE"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="12" id="dandelion" title="Dandelion" short_name="Dandel."
            power="2" faction_index="F_NEUTRAL" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_MELEE"/></type_flags>
        <effect_flags><flag name="EFFECT_HORN"/></effect_flags>
      </card>
      <card index="13" id="zoltan_chivay" title="Zoltan Chivay" short_name="Zoltan"
            power="5" faction_index="F_NEUTRAL" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_MELEE"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="14" id="emiel_regis_rohellec_terzieff" title="Emiel Regis Rohellec Terzieff" short_name="Regis"
            power="5" faction_index="F_NEUTRAL" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_MELEE"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="15" id="villentretenmerth" title="Villentretenmerth" short_name="Villen"
            power="7" faction_index="F_NEUTRAL" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_MELEE"/></type_flags>
        <effect_flags><flag name="CP_MELEE_SCORCH"/></effect_flags>
      </card>
      <card index="16" id="mysterious_elf" title="Mysterious Elf" short_name="Elf"
            power="0" faction_index="F_NEUTRAL" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_HERO"/><flag name="TYPE_MELEE"/><flag name="TYPE_SPY"/></type_flags>
        <effect_flags><flag name="EFFECT_DRAW_X2"/></effect_flags>
      </card>
      <card index="17" id="olgierd_von_everec" title="Olgierd von Everec" short_name="Olgierd"
            power="6" faction_index="F_NEUTRAL" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_MELEE"/><flag name="TYPE_RANGED"/></type_flags>
        <effect_flags><flag name="EFFECT_IMPROVE_NEIGHBOURS"/></effect_flags>
      </card>
      <card index="18" id="gaunter_odimm" title="Gaunter O'Dimm" short_name="Gaunter"
            power="2" faction_index="F_NEUTRAL" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_SIEGE"/></type_flags>
        <effect_flags><flag name="EFFECT_SUMMON_CLONES"/></effect_flags>
        <summonFlags><card id="18"/><card id="19"/></summonFlags>
      </card>
      <card index="19" id="gaunter_odimm_darkness" title="Gaunter O'Dimm: Darkness" short_name="Darkness"
            power="4" faction_index="F_NEUTRAL" copies="3">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_RANGED"/></type_flags>
        <effect_flags><flag name="EFFECT_SUMMON_CLONES"/></effect_flags>
        <summonFlags><card id="19"/></summonFlags>
      </card>
      <card index="20" id="cow" title="Cow" short_name="Cow"
            power="0" faction_index="F_NEUTRAL" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_RANGED"/></type_flags>
        <effect_flags><flag name="EFFECT_SUICIDE_SUMMON"/></effect_flags>
        <summonFlags><card id="21"/></summonFlags>
      </card>
      <card index="21" id="bovine_defense_force" title="Bovine Defense Force" short_name="Bovine"
            power="8" faction_index="F_NEUTRAL" copies="0">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_MELEE"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="23" id="skellige_storm" title="Skellige Storm" short_name="Storm"
            power="0" faction_index="F_NEUTRAL" copies="3">
        <type_flags><flag name="TYPE_WEATHER"/></type_flags>
        <effect_flags><flag name="EFFECT_RANGED"/><flag name="EFFECT_SIEGE"/></effect_flags>
      </card>

      <!-- Northern Realms -->
      <card index="100" id="vernon_roche" title="Vernon Roche" short_name="Roche"
            power="10" faction_index="F_NORTHERN_KINGDOM" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_HERO"/><flag name="TYPE_MELEE"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="101" id="john_natalis" title="John Natalis" short_name="Natalis"
            power="10" faction_index="F_NORTHERN_KINGDOM" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_HERO"/><flag name="TYPE_MELEE"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="102" id="esterad_thyssen" title="Esterad Thyssen" short_name="Esterad"
            power="10" faction_index="F_NORTHERN_KINGDOM" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_HERO"/><flag name="TYPE_MELEE"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="103" id="philippa_eilhart" title="Philippa Eilhart" short_name="Philippa"
            power="10" faction_index="F_NORTHERN_KINGDOM" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_HERO"/><flag name="TYPE_RANGED"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="105" id="thaler" title="Thaler" short_name="Thaler"
            power="1" faction_index="F_NORTHERN_KINGDOM" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_SIEGE"/><flag name="TYPE_SPY"/></type_flags>
        <effect_flags><flag name="EFFECT_DRAW_X2"/></effect_flags>
      </card>
      <card index="106" id="ves" title="Ves" short_name="Ves"
            power="5" faction_index="F_NORTHERN_KINGDOM" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_MELEE"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="107" id="siegfried_of_denesle" title="Siegfried of Denesle" short_name="Siegfr."
            power="5" faction_index="F_NORTHERN_KINGDOM" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_MELEE"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="108" id="yarpen_zigrin" title="Yarpen Zigrin" short_name="Yarpen"
            power="2" faction_index="F_NORTHERN_KINGDOM" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_MELEE"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="109" id="sigismund_dijkstra" title="Sigismund Dijkstra" short_name="Dijkstra"
            power="4" faction_index="F_NORTHERN_KINGDOM" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_MELEE"/><flag name="TYPE_SPY"/></type_flags>
        <effect_flags><flag name="EFFECT_DRAW_X2"/></effect_flags>
      </card>
      <card index="111" id="keira_metz" title="Keira Metz" short_name="Keira"
            power="5" faction_index="F_NORTHERN_KINGDOM" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_RANGED"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="112" id="sile_de_tansarville" title="Síle de Tansarville" short_name="Síle"
            power="5" faction_index="F_NORTHERN_KINGDOM" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_RANGED"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="113" id="sabrina_glevissig" title="Sabrina Glevissig" short_name="Sabrina"
            power="4" faction_index="F_NORTHERN_KINGDOM" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_RANGED"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="114" id="sheldon_skaggs" title="Sheldon Skaggs" short_name="Sheldon"
            power="4" faction_index="F_NORTHERN_KINGDOM" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_RANGED"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="115" id="dethmold" title="Dethmold" short_name="Dethmold"
            power="6" faction_index="F_NORTHERN_KINGDOM" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_RANGED"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="116" id="prince_stennis" title="Prince Stennis" short_name="Stennis"
            power="5" faction_index="F_NORTHERN_KINGDOM" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_MELEE"/><flag name="TYPE_SPY"/></type_flags>
        <effect_flags><flag name="EFFECT_DRAW_X2"/></effect_flags>
      </card>
      <card index="120" id="trebuchet" title="Trebuchet" short_name="Trebuch."
            power="6" faction_index="F_NORTHERN_KINGDOM" copies="2" variants="121">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_SIEGE"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="125" id="poor_fucking_infantry" title="Poor Fucking Infantry" short_name="Infantry"
            power="1" faction_index="F_NORTHERN_KINGDOM" copies="4" variants="126 127">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_MELEE"/></type_flags>
        <effect_flags><flag name="EFFECT_SAME_TYPE_MORALE"/></effect_flags>
        <summonFlags><card id="125"/></summonFlags>
      </card>
      <card index="130" id="crinfrid_reavers_dragon_hunter" title="Crinfrid Reavers Dragon Hunter" short_name="Reavers"
            power="5" faction_index="F_NORTHERN_KINGDOM" copies="3" variants="131 132">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_RANGED"/></type_flags>
        <effect_flags><flag name="EFFECT_SAME_TYPE_MORALE"/></effect_flags>
        <summonFlags><card id="130"/></summonFlags>
      </card>
      <card index="135" id="redanian_foot_soldier" title="Redanian Foot Soldier" short_name="Redanian"
            power="1" faction_index="F_NORTHERN_KINGDOM" copies="2" variants="136">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_MELEE"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="140" id="catapult" title="Catapult" short_name="Catapult"
            power="8" faction_index="F_NORTHERN_KINGDOM" copies="2" variants="141">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_SIEGE"/></type_flags>
        <effect_flags><flag name="EFFECT_SAME_TYPE_MORALE"/></effect_flags>
        <summonFlags><card id="140"/></summonFlags>
      </card>
      <card index="145" id="ballista" title="Ballista" short_name="Ballista"
            power="6" faction_index="F_NORTHERN_KINGDOM" copies="2" variants="146">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_SIEGE"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="150" id="kaedweni_siege_expert" title="Kaedweni Siege Expert" short_name="Expert"
            power="1" faction_index="F_NORTHERN_KINGDOM" copies="3" variants="151 152">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_SIEGE"/></type_flags>
        <effect_flags><flag name="EFFECT_IMPROVE_NEIGHBOURS"/></effect_flags>
      </card>
      <card index="160" id="blue_stripes_commando" title="Blue Stripes Commando" short_name="Commando"
            power="4" faction_index="F_NORTHERN_KINGDOM" copies="3" variants="161 162">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_MELEE"/></type_flags>
        <effect_flags><flag name="EFFECT_SAME_TYPE_MORALE"/></effect_flags>
        <summonFlags><card id="160"/></summonFlags>
      </card>
      <card index="170" id="siege_tower" title="Siege Tower" short_name="Tower"
            power="6" faction_index="F_NORTHERN_KINGDOM" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_SIEGE"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="175" id="dun_banner_medic" title="Dun Banner Medic" short_name="Medic"
            power="5" faction_index="F_NORTHERN_KINGDOM" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_SIEGE"/></type_flags>
        <effect_flags><flag name="EFFECT_NURSE"/></effect_flags>
      </card>

      <!-- Nilfgaard -->
      <card index="200" id="letho_of_gulet" title="Letho of Gulet" short_name="Letho"
            power="10" faction_index="F_NILFGAARD" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_HERO"/><flag name="TYPE_MELEE"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="201" id="menno_coehoorn" title="Menno Coehoorn" short_name="Menno"
            power="10" faction_index="F_NILFGAARD" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_HERO"/><flag name="TYPE_MELEE"/></type_flags>
        <effect_flags><flag name="EFFECT_NURSE"/></effect_flags>
      </card>
      <card index="202" id="morvran_voorhis" title="Morvran Voorhis" short_name="Morvran"
            power="10" faction_index="F_NILFGAARD" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_HERO"/><flag name="TYPE_SIEGE"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="203" id="tibor_eggebracht" title="Tibor Eggebracht" short_name="Tibor"
            power="10" faction_index="F_NILFGAARD" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_HERO"/><flag name="TYPE_RANGED"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="205" id="albrich" title="Albrich" short_name="Albrich"
            power="2" faction_index="F_NILFGAARD" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_RANGED"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="206" id="assire_var_anahid" title="Assire var Anahid" short_name="Assire"
            power="6" faction_index="F_NILFGAARD" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_RANGED"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="207" id="cynthia" title="Cynthia" short_name="Cynthia"
            power="4" faction_index="F_NILFGAARD" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_RANGED"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="208" id="fringilla_vigo" title="Fringilla Vigo" short_name="Vigo"
            power="6" faction_index="F_NILFGAARD" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_RANGED"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="209" id="morteisen" title="Morteisen" short_name="Morteis."
            power="3" faction_index="F_NILFGAARD" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_MELEE"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="210" id="rainfarn" title="Rainfarn" short_name="Rainfarn"
            power="4" faction_index="F_NILFGAARD" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_MELEE"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="211" id="renuald_aep_matsen" title="Renuald aep Matsen" short_name="Renuald"
            power="5" faction_index="F_NILFGAARD" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_RANGED"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="212" id="rotten_mangonel" title="Rotten Mangonel" short_name="Mangonel"
            power="3" faction_index="F_NILFGAARD" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_SIEGE"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="213" id="shilard_fitz_oesterlen" title="Shilard Fitz-Oesterlen" short_name="Shilard"
            power="7" faction_index="F_NILFGAARD" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_MELEE"/><flag name="TYPE_SPY"/></type_flags>
        <effect_flags><flag name="EFFECT_DRAW_X2"/></effect_flags>
      </card>
      <card index="214" id="stefan_skellen" title="Stefan Skellen" short_name="Skellen"
            power="9" faction_index="F_NILFGAARD" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_MELEE"/><flag name="TYPE_SPY"/></type_flags>
        <effect_flags><flag name="EFFECT_DRAW_X2"/></effect_flags>
      </card>
      <card index="215" id="sweers" title="Sweers" short_name="Sweers"
            power="2" faction_index="F_NILFGAARD" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_RANGED"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="217" id="vanhemar" title="Vanhemar" short_name="Vanhemar"
            power="4" faction_index="F_NILFGAARD" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_RANGED"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="218" id="vattier_de_rideaux" title="Vattier de Rideaux" short_name="Vattier"
            power="4" faction_index="F_NILFGAARD" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_MELEE"/><flag name="TYPE_SPY"/></type_flags>
        <effect_flags><flag name="EFFECT_DRAW_X2"/></effect_flags>
      </card>
      <card index="219" id="vreemde" title="Vreemde" short_name="Vreemde"
            power="2" faction_index="F_NILFGAARD" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_MELEE"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="220" id="cahir_mawr_dyffryn_aep_ceallach" title="Cahir Mawr Dyffryn aep Ceallach" short_name="Cahir"
            power="6" faction_index="F_NILFGAARD" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_MELEE"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="221" id="puttkammer" title="Puttkammer" short_name="Puttkam."
            power="3" faction_index="F_NILFGAARD" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_RANGED"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="230" id="etolian_auxiliary_archers" title="Etolian Auxiliary Archers" short_name="Etolian"
            power="1" faction_index="F_NILFGAARD" copies="2" variants="231">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_RANGED"/></type_flags>
        <effect_flags><flag name="EFFECT_NURSE"/></effect_flags>
      </card>
      <card index="235" id="black_infantry_archer" title="Black Infantry Archer" short_name="Archer"
            power="10" faction_index="F_NILFGAARD" copies="2" variants="236">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_RANGED"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="240" id="heavy_zerrikanian_fire_scorpion" title="Heavy Zerrikanian Fire Scorpion" short_name="Heavy"
            power="10" faction_index="F_NILFGAARD" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_SIEGE"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="241" id="zerrikanian_fire_scorpion" title="Zerrikanian Fire Scorpion" short_name="Scorpion"
            power="5" faction_index="F_NILFGAARD" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_SIEGE"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="245" id="impera_brigade_guard" title="Impera Brigade Guard" short_name="Impera"
            power="3" faction_index="F_NILFGAARD" copies="4" variants="246 247 248">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_MELEE"/></type_flags>
        <effect_flags><flag name="EFFECT_SAME_TYPE_MORALE"/></effect_flags>
        <summonFlags><card id="245"/></summonFlags>
      </card>
      <card index="250" id="nausicaa_cavalry_rider" title="Nausicaa Cavalry Rider" short_name="Nausicaa"
            power="2" faction_index="F_NILFGAARD" copies="3" variants="251 252">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_MELEE"/></type_flags>
        <effect_flags><flag name="EFFECT_SAME_TYPE_MORALE"/></effect_flags>
        <summonFlags><card id="250"/></summonFlags>
      </card>
      <card index="255" id="siege_engineer" title="Siege Engineer" short_name="Engineer"
            power="6" faction_index="F_NILFGAARD" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_SIEGE"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="260" id="young_emissary" title="Young Emissary" short_name="Emissary"
            power="5" faction_index="F_NILFGAARD" copies="2" variants="261">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_MELEE"/></type_flags>
        <effect_flags><flag name="EFFECT_SAME_TYPE_MORALE"/></effect_flags>
        <summonFlags><card id="260"/></summonFlags>
      </card>
      <card index="265" id="siege_technician" title="Siege Technician" short_name="Technic."
            power="0" faction_index="F_NILFGAARD" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_SIEGE"/></type_flags>
        <effect_flags><flag name="EFFECT_NURSE"/></effect_flags>
      </card>

      <!-- Scoia'tael -->
      <card index="300" id="eithne" title="Eithné" short_name="Eithné"
            power="10" faction_index="F_SCOIATAEL" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_HERO"/><flag name="TYPE_RANGED"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="301" id="saesenthessis" title="Saesenthessis" short_name="Saskia"
            power="10" faction_index="F_SCOIATAEL" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_HERO"/><flag name="TYPE_RANGED"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="302" id="isengrim_faoiltiarna" title="Isengrim Faoiltiarna" short_name="Isengrim"
            power="10" faction_index="F_SCOIATAEL" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_HERO"/><flag name="TYPE_MELEE"/></type_flags>
        <effect_flags><flag name="EFFECT_IMPROVE_NEIGHBOURS"/></effect_flags>
      </card>
      <card index="303" id="iorveth" title="Iorveth" short_name="Iorveth"
            power="10" faction_index="F_SCOIATAEL" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_HERO"/><flag name="TYPE_RANGED"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="305" id="dennis_cranmer" title="Dennis Cranmer" short_name="Dennis"
            power="6" faction_index="F_SCOIATAEL" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_MELEE"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="306" id="milva" title="Milva" short_name="Milva"
            power="10" faction_index="F_SCOIATAEL" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_RANGED"/></type_flags>
        <effect_flags><flag name="EFFECT_IMPROVE_NEIGHBOURS"/></effect_flags>
      </card>
      <card index="307" id="ida_emean_aep_sivney" title="Ida Emean aep Sivney" short_name="Ida"
            power="6" faction_index="F_SCOIATAEL" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_RANGED"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="308" id="filavandrel_aen_fidhail" title="Filavandrel aen Fidhail" short_name="Filavan."
            power="6" faction_index="F_SCOIATAEL" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_MELEE"/><flag name="TYPE_RANGED"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="309" id="yaevinn" title="Yaevinn" short_name="Yaevinn"
            power="6" faction_index="F_SCOIATAEL" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_MELEE"/><flag name="TYPE_RANGED"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="310" id="toruviel" title="Toruviel" short_name="Toruviel"
            power="2" faction_index="F_SCOIATAEL" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_RANGED"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="311" id="riordain" title="Riordain" short_name="Riordain"
            power="1" faction_index="F_SCOIATAEL" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_RANGED"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="312" id="ciaran_aep_easnillien" title="Ciaran aep Easnillien" short_name="Ciaran"
            power="3" faction_index="F_SCOIATAEL" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_MELEE"/><flag name="TYPE_RANGED"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="313" id="barclay_els" title="Barclay Els" short_name="Barclay"
            power="6" faction_index="F_SCOIATAEL" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_MELEE"/><flag name="TYPE_RANGED"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="320" id="havekar_smuggler" title="Havekar Smuggler" short_name="Smuggler"
            power="5" faction_index="F_SCOIATAEL" copies="3" variants="321 322">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_MELEE"/></type_flags>
        <effect_flags><flag name="EFFECT_SUMMON_CLONES"/></effect_flags>
        <summonFlags><card id="320"/></summonFlags>
      </card>
      <card index="325" id="vrihedd_brigade_veteran" title="Vrihedd Brigade Veteran" short_name="Veteran"
            power="5" faction_index="F_SCOIATAEL" copies="2" variants="326">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_MELEE"/><flag name="TYPE_RANGED"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="330" id="dol_blathanna_scout" title="Dol Blathanna Scout" short_name="Scout"
            power="6" faction_index="F_SCOIATAEL" copies="3" variants="331 332">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_MELEE"/><flag name="TYPE_RANGED"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="335" id="dwarven_skirmisher" title="Dwarven Skirmisher" short_name="Dwarven"
            power="3" faction_index="F_SCOIATAEL" copies="3" variants="336 337">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_MELEE"/></type_flags>
        <effect_flags><flag name="EFFECT_SUMMON_CLONES"/></effect_flags>
        <summonFlags><card id="335"/></summonFlags>
      </card>
      <card index="340" id="mahakaman_defender" title="Mahakaman Defender" short_name="Defender"
            power="5" faction_index="F_SCOIATAEL" copies="5" variants="341 342 343 344">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_MELEE"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="350" id="elven_skirmisher" title="Elven Skirmisher" short_name="Elven"
            power="2" faction_index="F_SCOIATAEL" copies="3" variants="351 352">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_RANGED"/></type_flags>
        <effect_flags><flag name="EFFECT_SUMMON_CLONES"/></effect_flags>
        <summonFlags><card id="350"/></summonFlags>
      </card>
      <card index="355" id="vrihedd_brigade_recruit" title="Vrihedd Brigade Recruit" short_name="Recruit"
            power="4" faction_index="F_SCOIATAEL" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_RANGED"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="360" id="dol_blathanna_archer" title="Dol Blathanna Archer" short_name="Archer"
            power="4" faction_index="F_SCOIATAEL" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_RANGED"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="365" id="havekar_healer" title="Havekar Healer" short_name="Healer"
            power="0" faction_index="F_SCOIATAEL" copies="3" variants="366 367">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_RANGED"/></type_flags>
        <effect_flags><flag name="EFFECT_NURSE"/></effect_flags>
      </card>
      <card index="368" id="schirru" title="Schirrú" short_name="Schirrú"
            power="8" faction_index="F_SCOIATAEL" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_SIEGE"/></type_flags>
        <effect_flags><flag name="CP_SIEGE_SCORCH"/></effect_flags>
      </card>

      <!-- Monsters -->
      <card index="400" id="draug" title="Draug" short_name="Draug"
            power="10" faction_index="F_NO_MANS_LAND" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_HERO"/><flag name="TYPE_MELEE"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="401" id="kayran" title="Kayran" short_name="Kayran"
            power="8" faction_index="F_NO_MANS_LAND" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_HERO"/><flag name="TYPE_MELEE"/><flag name="TYPE_RANGED"/></type_flags>
        <effect_flags><flag name="EFFECT_IMPROVE_NEIGHBOURS"/></effect_flags>
      </card>
      <card index="402" id="imlerith" title="Imlerith" short_name="Imlerith"
            power="10" faction_index="F_NO_MANS_LAND" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_HERO"/><flag name="TYPE_MELEE"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="403" id="leshen" title="Leshen" short_name="Leshen"
            power="10" faction_index="F_NO_MANS_LAND" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_HERO"/><flag name="TYPE_RANGED"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="405" id="forktail" title="Forktail" short_name="Forktail"
            power="5" faction_index="F_NO_MANS_LAND" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_MELEE"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="407" id="earth_elemental" title="Earth Elemental" short_name="Earth"
            power="6" faction_index="F_NO_MANS_LAND" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_SIEGE"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="410" id="fiend" title="Fiend" short_name="Fiend"
            power="6" faction_index="F_NO_MANS_LAND" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_MELEE"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="413" id="plague_maiden" title="Plague Maiden" short_name="Maiden"
            power="5" faction_index="F_NO_MANS_LAND" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_MELEE"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="415" id="griffin" title="Griffin" short_name="Griffin"
            power="5" faction_index="F_NO_MANS_LAND" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_MELEE"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="417" id="werewolf" title="Werewolf" short_name="Werewolf"
            power="5" faction_index="F_NO_MANS_LAND" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_MELEE"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="420" id="botchling" title="Botchling" short_name="Botchl."
            power="4" faction_index="F_NO_MANS_LAND" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_MELEE"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="423" id="frightener" title="Frightener" short_name="Fright."
            power="5" faction_index="F_NO_MANS_LAND" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_MELEE"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="425" id="ice_giant" title="Ice Giant" short_name="Giant"
            power="5" faction_index="F_NO_MANS_LAND" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_SIEGE"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="427" id="endrega" title="Endrega" short_name="Endrega"
            power="2" faction_index="F_NO_MANS_LAND" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_RANGED"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="430" id="harpy" title="Harpy" short_name="Harpy"
            power="2" faction_index="F_NO_MANS_LAND" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_MELEE"/><flag name="TYPE_RANGED"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="433" id="cockatrice" title="Cockatrice" short_name="Cockatr."
            power="2" faction_index="F_NO_MANS_LAND" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_RANGED"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="435" id="gargoyle" title="Gargoyle" short_name="Gargoyle"
            power="2" faction_index="F_NO_MANS_LAND" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_RANGED"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="437" id="celaeno_harpy" title="Celaeno Harpy" short_name="Celaeno"
            power="2" faction_index="F_NO_MANS_LAND" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_MELEE"/><flag name="TYPE_RANGED"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="440" id="grave_hag" title="Grave Hag" short_name="Hag"
            power="5" faction_index="F_NO_MANS_LAND" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_RANGED"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="443" id="fire_elemental" title="Fire Elemental" short_name="Fire"
            power="6" faction_index="F_NO_MANS_LAND" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_SIEGE"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="445" id="foglet" title="Foglet" short_name="Foglet"
            power="2" faction_index="F_NO_MANS_LAND" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_MELEE"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="447" id="wyvern" title="Wyvern" short_name="Wyvern"
            power="2" faction_index="F_NO_MANS_LAND" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_RANGED"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="450" id="arachas_behemoth" title="Arachas Behemoth" short_name="Behemoth"
            power="6" faction_index="F_NO_MANS_LAND" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_SIEGE"/></type_flags>
        <effect_flags><flag name="EFFECT_SUMMON_CLONES"/></effect_flags>
        <summonFlags><card id="450"/><card id="451"/></summonFlags>
      </card>
      <card index="451" id="arachas" title="Arachas" short_name="Arachas"
            power="4" faction_index="F_NO_MANS_LAND" copies="3" variants="452 453">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_MELEE"/></type_flags>
        <effect_flags><flag name="EFFECT_SUMMON_CLONES"/></effect_flags>
        <summonFlags><card id="451"/></summonFlags>
      </card>
      <card index="455" id="nekker" title="Nekker" short_name="Nekker"
            power="2" faction_index="F_NO_MANS_LAND" copies="3" variants="456 457">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_MELEE"/></type_flags>
        <effect_flags><flag name="EFFECT_SUMMON_CLONES"/></effect_flags>
        <summonFlags><card id="455"/></summonFlags>
      </card>
      <card index="460" id="vampire_ekimmara" title="Vampire: Ekimmara" short_name="Ekimmara"
            power="4" faction_index="F_NO_MANS_LAND" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_MELEE"/></type_flags>
        <effect_flags><flag name="EFFECT_SUMMON_CLONES"/></effect_flags>
        <summonFlags><card id="460"/><card id="461"/><card id="462"/><card id="463"/><card id="464"/></summonFlags>
      </card>
      <card index="461" id="vampire_fleder" title="Vampire: Fleder" short_name="Fleder"
            power="4" faction_index="F_NO_MANS_LAND" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_MELEE"/></type_flags>
        <effect_flags><flag name="EFFECT_SUMMON_CLONES"/></effect_flags>
        <summonFlags><card id="460"/><card id="461"/><card id="462"/><card id="463"/><card id="464"/></summonFlags>
      </card>
      <card index="462" id="vampire_garkain" title="Vampire: Garkain" short_name="Garkain"
            power="4" faction_index="F_NO_MANS_LAND" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_MELEE"/></type_flags>
        <effect_flags><flag name="EFFECT_SUMMON_CLONES"/></effect_flags>
        <summonFlags><card id="460"/><card id="461"/><card id="462"/><card id="463"/><card id="464"/></summonFlags>
      </card>
      <card index="463" id="vampire_bruxa" title="Vampire: Bruxa" short_name="Bruxa"
            power="4" faction_index="F_NO_MANS_LAND" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_MELEE"/></type_flags>
        <effect_flags><flag name="EFFECT_SUMMON_CLONES"/></effect_flags>
        <summonFlags><card id="460"/><card id="461"/><card id="462"/><card id="463"/><card id="464"/></summonFlags>
      </card>
      <card index="464" id="vampire_katakan" title="Vampire: Katakan" short_name="Katakan"
            power="5" faction_index="F_NO_MANS_LAND" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_MELEE"/></type_flags>
        <effect_flags><flag name="EFFECT_SUMMON_CLONES"/></effect_flags>
        <summonFlags><card id="460"/><card id="461"/><card id="462"/><card id="463"/><card id="464"/></summonFlags>
      </card>
      <card index="470" id="ghoul" title="Ghoul" short_name="Ghoul"
            power="1" faction_index="F_NO_MANS_LAND" copies="3" variants="471 472">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_MELEE"/></type_flags>
        <effect_flags><flag name="EFFECT_SUMMON_CLONES"/></effect_flags>
        <summonFlags><card id="470"/></summonFlags>
      </card>
      <card index="475" id="crone_brewess" title="Crone: Brewess" short_name="Brewess"
            power="6" faction_index="F_NO_MANS_LAND" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_MELEE"/></type_flags>
        <effect_flags><flag name="EFFECT_SUMMON_CLONES"/></effect_flags>
        <summonFlags><card id="475"/><card id="476"/><card id="477"/></summonFlags>
      </card>
      <card index="476" id="crone_weavess" title="Crone: Weavess" short_name="Weavess"
            power="6" faction_index="F_NO_MANS_LAND" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_MELEE"/></type_flags>
        <effect_flags><flag name="EFFECT_SUMMON_CLONES"/></effect_flags>
        <summonFlags><card id="475"/><card id="476"/><card id="477"/></summonFlags>
      </card>
      <card index="477" id="crone_whispess" title="Crone: Whispess" short_name="Whispess"
            power="6" faction_index="F_NO_MANS_LAND" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_MELEE"/></type_flags>
        <effect_flags><flag name="EFFECT_SUMMON_CLONES"/></effect_flags>
        <summonFlags><card id="475"/><card id="476"/><card id="477"/></summonFlags>
      </card>
      <card index="478" id="toad" title="Toad" short_name="Toad"
            power="7" faction_index="F_NO_MANS_LAND" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_RANGED"/></type_flags>
        <effect_flags><flag name="EFFECT_RANGED_SCORCH"/></effect_flags>
      </card>

      <!-- Skellige -->
      <card index="22" id="mardroeme" title="Mardroeme" short_name="Mardr."
            power="0" faction_index="F_SKELLIGE" copies="3">
        <type_flags><flag name="TYPE_ROW_MODIFIER"/><flag name="TYPE_MELEE"/><flag name="TYPE_RANGED"/><flag name="TYPE_SIEGE"/></type_flags>
        <effect_flags><flag name="EFFECT_MUSHROOM"/></effect_flags>
      </card>
      <card index="500" id="hemdall" title="Hemdall" short_name="Hemdall"
            power="11" faction_index="F_SKELLIGE" copies="0">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_HERO"/><flag name="TYPE_MELEE"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="501" id="hjalmar" title="Hjalmar" short_name="Hjalmar"
            power="10" faction_index="F_SKELLIGE" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_HERO"/><flag name="TYPE_RANGED"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="502" id="cerys" title="Cerys" short_name="Cerys"
            power="10" faction_index="F_SKELLIGE" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_HERO"/><flag name="TYPE_MELEE"/></type_flags>
        <effect_flags><flag name="EFFECT_SUMMON_CLONES"/></effect_flags>
        <summonFlags><card id="523"/></summonFlags>
      </card>
      <card index="503" id="ermion" title="Ermion" short_name="Ermion"
            power="8" faction_index="F_SKELLIGE" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_HERO"/><flag name="TYPE_RANGED"/></type_flags>
        <effect_flags><flag name="EFFECT_MUSHROOM"/></effect_flags>
      </card>
      <card index="504" id="draig_bon_dhu" title="Draig Bon-Dhu" short_name="Draig"
            power="2" faction_index="F_SKELLIGE" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_SIEGE"/></type_flags>
        <effect_flags><flag name="EFFECT_HORN"/></effect_flags>
      </card>
      <card index="505" id="holger_blackhand" title="Holger Blackhand" short_name="Holger"
            power="4" faction_index="F_SKELLIGE" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_SIEGE"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="506" id="madman_lugos" title="Madman Lugos" short_name="Madman"
            power="6" faction_index="F_SKELLIGE" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_MELEE"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="507" id="donar_an_hindar" title="Donar an Hindar" short_name="Donar"
            power="4" faction_index="F_SKELLIGE" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_MELEE"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="508" id="udalryk" title="Udalryk" short_name="Udalryk"
            power="4" faction_index="F_SKELLIGE" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_MELEE"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="509" id="birna_bran" title="Birna Bran" short_name="Birna"
            power="2" faction_index="F_SKELLIGE" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_MELEE"/></type_flags>
        <effect_flags><flag name="EFFECT_NURSE"/></effect_flags>
      </card>
      <card index="510" id="blueboy_lugos" title="Blueboy Lugos" short_name="Blueboy"
            power="6" faction_index="F_SKELLIGE" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_MELEE"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="511" id="svanrige" title="Svanrige" short_name="Svanrige"
            power="4" faction_index="F_SKELLIGE" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_MELEE"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="512" id="olaf" title="Olaf" short_name="Olaf"
            power="12" faction_index="F_SKELLIGE" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_MELEE"/><flag name="TYPE_RANGED"/></type_flags>
        <effect_flags><flag name="EFFECT_IMPROVE_NEIGHBOURS"/></effect_flags>
      </card>
      <card index="513" id="berserker" title="Berserker" short_name="Berserk"
            power="4" faction_index="F_SKELLIGE" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_MELEE"/></type_flags>
        <effect_flags><flag name="EFFECT_MORPH"/></effect_flags>
        <summonFlags><card id="514"/></summonFlags>
      </card>
      <card index="514" id="transformed_vildkaarl" title="Transformed Vildkaarl" short_name="Bear"
            power="14" faction_index="F_SKELLIGE" copies="0">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_MELEE"/></type_flags>
        <effect_flags><flag name="EFFECT_IMPROVE_NEIGHBOURS"/></effect_flags>
      </card>
      <card index="515" id="young_berserker" title="Young Berserker" short_name="Y.Bers."
            power="2" faction_index="F_SKELLIGE" copies="3">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_RANGED"/></type_flags>
        <effect_flags><flag name="EFFECT_MORPH"/></effect_flags>
        <summonFlags><card id="516"/></summonFlags>
      </card>
      <card index="516" id="transformed_young_vildkaarl" title="Transformed Young Vildkaarl" short_name="Y.Bear"
            power="8" faction_index="F_SKELLIGE" copies="0">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_RANGED"/></type_flags>
        <effect_flags><flag name="EFFECT_SAME_TYPE_MORALE"/></effect_flags>
        <summonFlags><card id="516"/></summonFlags>
      </card>
      <card index="517" id="clan_an_craite_warrior" title="Clan an Craite Warrior" short_name="Warrior"
            power="6" faction_index="F_SKELLIGE" copies="3">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_MELEE"/></type_flags>
        <effect_flags><flag name="EFFECT_SAME_TYPE_MORALE"/></effect_flags>
        <summonFlags><card id="517"/></summonFlags>
      </card>
      <card index="518" id="clan_tordarroch_armorsmith" title="Clan Tordarroch Armorsmith" short_name="Smith"
            power="4" faction_index="F_SKELLIGE" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_MELEE"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="519" id="clan_heymaey_skald" title="Clan Heymaey Skald" short_name="Skald"
            power="4" faction_index="F_SKELLIGE" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_MELEE"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="520" id="light_longship" title="Light Longship" short_name="Longship"
            power="4" faction_index="F_SKELLIGE" copies="3">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_RANGED"/></type_flags>
        <effect_flags><flag name="EFFECT_SUMMON_CLONES"/></effect_flags>
        <summonFlags><card id="520"/></summonFlags>
      </card>
      <card index="521" id="war_longship" title="War Longship" short_name="Warship"
            power="6" faction_index="F_SKELLIGE" copies="3">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_SIEGE"/></type_flags>
        <effect_flags><flag name="EFFECT_SAME_TYPE_MORALE"/></effect_flags>
        <summonFlags><card id="521"/></summonFlags>
      </card>
      <card index="522" id="clan_brokvar_archer" title="Clan Brokvar Archer" short_name="Archer"
            power="6" faction_index="F_SKELLIGE" copies="3">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_RANGED"/></type_flags>
        <effect_flags><flag name="EFFECT_NONE"/></effect_flags>
      </card>
      <card index="523" id="clan_drummond_shield_maiden" title="Clan Drummond Shield Maiden" short_name="Maiden"
            power="4" faction_index="F_SKELLIGE" copies="3" variants="526 527">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_MELEE"/></type_flags>
        <effect_flags><flag name="EFFECT_SAME_TYPE_MORALE"/></effect_flags>
        <summonFlags><card id="523"/></summonFlags>
      </card>
      <card index="524" id="clan_dimun_pirate" title="Clan Dimun Pirate" short_name="Pirate"
            power="6" faction_index="F_SKELLIGE" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_RANGED"/></type_flags>
        <effect_flags><flag name="EFFECT_SCORCH"/></effect_flags>
      </card>
      <card index="525" id="kambi" title="Kambi" short_name="Kambi"
            power="0" faction_index="F_SKELLIGE" copies="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_MELEE"/></type_flags>
        <effect_flags><flag name="EFFECT_SUICIDE_SUMMON"/></effect_flags>
        <summonFlags><card id="500"/></summonFlags>
      </card>
    </gwint_card_definitions_final>
  </custom>
</redxml>
