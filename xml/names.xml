<?xml version="1.0" encoding="UTF-8"?>
<!-- Other names of the standard cards and factions.
     names: what people call it, with semicolons between. Case, accents and punctuation do not matter.
     keys:  what the game's own files call it, after "gwint_name_", where that is not its id. -->
<names format="1">
  <faction id="northern_realms" names="Northern Kingdoms; NR"/>
  <faction id="nilfgaard" names="Nilfgaardian Empire; Empire of Nilfgaard"/>
  <faction id="scoiatael" names="Squirrels"/>
  <faction id="monsters" names="Monster"/>
  <faction id="skellige" names="Skellige Isles"/>

  <card id="decoy" keys="dummy" names="Dummy"/>
  <card id="commanders_horn" keys="horn" names="Commander Horn; Command Horn; War Horn"/>
  <card id="biting_frost" keys="frost"/>
  <card id="impenetrable_fog" keys="fog"/>
  <card id="torrential_rain" keys="rain"/>
  <card id="clear_weather" keys="clear_sky" names="Clear Sky; Clear Skies"/>
  <card id="geralt_of_rivia" keys="geralt" names="White Wolf; Gwynbleidd"/>
  <card id="yennefer_of_vengerberg" keys="yennefer" names="Yen; Yenn; Yenna"/>
  <card id="cirilla_fiona_elen_riannon" keys="ciri" names="Cirilla of Cintra; Zireael"/>
  <card id="triss_merigold" keys="triss"/>
  <card id="dandelion" names="Jaskier; Dandilion"/>
  <card id="zoltan_chivay" keys="zoltan"/>
  <card id="emiel_regis_rohellec_terzieff" keys="emiel"/>
  <card id="villentretenmerth" keys="villen" names="Borch; Borch Three Jackdaws; Borkh"/>
  <card id="mysterious_elf" keys="avallach" names="Avallac'h"/>
  <card id="olgierd_von_everec" keys="olgierd"/>
  <card id="gaunter_odimm" keys="mrmirror" names="Master Mirror; Mr Mirror"/>
  <card id="gaunter_odimm_darkness" keys="mrmirror_foglet"/>
  <card id="bovine_defense_force" keys="cow_czart" names="Bovine Defence Force; Chort"/>
  <card id="vernon_roche" keys="vernon"/>
  <card id="john_natalis" keys="natalis" names="Jan Natalis"/>
  <card id="esterad_thyssen" keys="esterad"/>
  <card id="philippa_eilhart" keys="philippa" names="Filippa"/>
  <card id="thaler" names="Talar"/>
  <card id="siegfried_of_denesle" keys="siegfried"/>
  <card id="yarpen_zigrin" keys="yarpen"/>
  <card id="sigismund_dijkstra" keys="dijkstra" names="Sigi Reuven"/>
  <card id="keira_metz" keys="keira"/>
  <card id="sile_de_tansarville" keys="sile" names="Sheala de Tancarville"/>
  <card id="sabrina_glevissig" keys="sabrina"/>
  <card id="sheldon_skaggs" keys="sheldon"/>
  <card id="prince_stennis" keys="stennis"/>
  <card id="poor_fucking_infantry" keys="poor_infantry"
        names="PFI; Poor F***ing Infantry; Poor F*cking Infantry; Poor F**king Infantry; Poor Fu**ing Infantry;
               Poor Fu*king Infantry; Poor Fuc*ing Infantry; Poor F*****g Infantry; Poor F****** Infantry;
               Poor F'n Infantry; Poor Effing Infantry; Poor Fuckin' Infantry"/>
  <card id="crinfrid_reavers_dragon_hunter" keys="crinfrid" names="Dragonhunter"/>
  <card id="redanian_foot_soldier" keys="redanian"/>
  <card id="kaedweni_siege_expert" keys="kaedweni_siege"/>
  <card id="blue_stripes_commando" keys="blue_stripes"/>
  <card id="letho_of_gulet" keys="letho" names="Letho the Kingslayer"/>
  <card id="menno_coehoorn" keys="menno"/>
  <card id="morvran_voorhis" keys="moorvran"/>
  <card id="tibor_eggebracht" keys="tibor"/>
  <card id="assire_var_anahid" keys="assire"/>
  <card id="fringilla_vigo" keys="fringilla"/>
  <card id="renuald_aep_matsen" keys="renuald"/>
  <card id="rotten_mangonel" keys="rotten"/>
  <card id="shilard_fitz_oesterlen" keys="shilard"/>
  <card id="stefan_skellen" keys="stefan"/>
  <card id="vattier_de_rideaux" keys="vattier"/>
  <card id="cahir_mawr_dyffryn_aep_ceallach" keys="cahir"/>
  <card id="etolian_auxiliary_archers" keys="archer_support"/>
  <card id="black_infantry_archer" keys="black_archer"/>
  <card id="heavy_zerrikanian_fire_scorpion" keys="heavy_zerri"/>
  <card id="zerrikanian_fire_scorpion" keys="zerri"/>
  <card id="impera_brigade_guard" keys="impera_brigade"/>
  <card id="nausicaa_cavalry_rider" keys="nausicaa" names="Nauzicaa Cavalry Rider"/>
  <card id="siege_engineer" keys="combat_engineer"/>
  <card id="siege_technician" keys="siege_support"/>
  <card id="saesenthessis" keys="saskia"/>
  <card id="isengrim_faoiltiarna" keys="isengrim"/>
  <card id="dennis_cranmer" keys="dennis"/>
  <card id="ida_emean_aep_sivney" keys="ida"/>
  <card id="filavandrel_aen_fidhail" keys="filavandrel"/>
  <card id="ciaran_aep_easnillien" keys="ciaran"/>
  <card id="barclay_els" keys="barclay"/>
  <card id="havekar_smuggler" keys="havcaaren_support" names="Hawker Smuggler"/>
  <card id="vrihedd_brigade_veteran" keys="vrihedd_brigade"/>
  <card id="dol_blathanna_scout" keys="dol_scout"/>
  <card id="dwarven_skirmisher" keys="dwarf"/>
  <card id="mahakaman_defender" keys="mahakam" names="Mahakam Defender"/>
  <card id="elven_skirmisher" keys="elf_skirmisher"/>
  <card id="vrihedd_brigade_recruit" keys="vrihedd_cadet"/>
  <card id="dol_blathanna_archer" keys="dol_archer"/>
  <card id="havekar_healer" keys="havcaaren_medic" names="Hawker Healer"/>
  <card id="leshen" names="Leshy"/>
  <card id="plague_maiden" names="Pesta"/>
  <card id="griffin" names="Gryphon"/>
  <card id="endrega" names="Endriaga"/>
  <card id="foglet" keys="fogling" names="Fogler; Fogling"/>
  <card id="vampire_ekimmara" keys="ekkima" names="Ekimma"/>
  <card id="vampire_fleder" keys="fleder"/>
  <card id="vampire_garkain" keys="garkain"/>
  <card id="vampire_bruxa" keys="bruxa"/>
  <card id="vampire_katakan" keys="katakan"/>
  <card id="toad" names="Toad Prince"/>
  <card id="mardroeme" keys="mushroom" names="Mushroom"/>
  <card id="hemdall" keys="hemdal"/>
  <card id="hjalmar" names="Hjalmar an Craite"/>
  <card id="cerys" names="Cerys an Craite"/>
  <card id="ermion" names="Mousesack"/>
  <card id="draig_bon_dhu" keys="draig"/>
  <card id="svanrige" names="Svanrige Tuirseach"/>
  <card id="transformed_vildkaarl" keys="berserker_bear"/>
  <card id="transformed_young_vildkaarl" keys="young_berserker_bear"/>
  <card id="clan_tordarroch_armorsmith" names="Clan Tordarroch Armoursmith"/>
  <card id="light_longship" keys="light_drakkar"/>
  <card id="war_longship" keys="war_drakkar"/>
  <card id="clan_drummond_shield_maiden" keys="clan_drummond_shieldmaiden"
        names="Clan Drummond Shieldmaiden"/>
  <card id="kambi" keys="cock"/>
  <card id="foltest_king_of_temeria" keys="foltest_copper"/>
  <card id="foltest_lord_commander_of_the_north" keys="foltest_bronze"
        names="King Foltest: Lord Commander of the North"/>
  <card id="foltest_the_siegemaster" keys="foltest_silver" names="King Foltest: The Siege Master"/>
  <card id="foltest_the_steel_forged" keys="foltest_gold" names="King Foltest: The Steelforged"/>
  <card id="foltest_son_of_medell" keys="foltest_platinium" names="King Foltest: Son of Medell"/>
  <card id="emhyr_his_imperial_majesty" keys="emhyr_copper"/>
  <card id="emhyr_emperor_of_nilfgaard" keys="emhyr_bronze"/>
  <card id="emhyr_the_white_flame" keys="emhyr_silver"/>
  <card id="emhyr_the_relentless" keys="emhyr_gold"/>
  <card id="emhyr_invader_of_the_north" keys="emhyr_platinium"/>
  <card id="francesca_pureblood_elf" keys="francesca_copper" names="Francesca Findabair: Pure-Blood Elf"/>
  <card id="francesca_daisy_of_the_valley" keys="francesca_bronze"/>
  <card id="francesca_the_beautiful" keys="francesca_silver"/>
  <card id="francesca_queen_of_dol_blathanna" keys="francesca_gold"/>
  <card id="francesca_hope_of_the_aen_seidhe" keys="francesca_platinium"/>
  <card id="eredin_king_of_the_wild_hunt" keys="eredin_bronze eredin_copper"
        names="Eredin Bréacc Glas: King of the Wild Hunt"/>
  <card id="eredin_commander_of_the_red_riders" keys="eredin_copper eredin_bronze"
        names="Eredin Bréacc Glas: Commander of the Red Riders"/>
  <card id="eredin_destroyer_of_worlds" keys="eredin_gold eredin_silver"
        names="Eredin Bréacc Glas: Destroyer of Worlds"/>
  <card id="eredin_bringer_of_death" keys="eredin_silver eredin_gold"
        names="Eredin Bréacc Glas: Bringer of Death"/>
  <card id="eredin_the_treacherous" keys="eredin_platinium"/>
  <card id="king_bran" names="King Bran Tuirseach"/>
</names>
