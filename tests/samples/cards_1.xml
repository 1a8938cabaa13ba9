<?xml version="1.0" encoding="UTF-8"?>
<!-- Cards with effects of their own, to play with and to copy from. docs/custom-cards.md explains them. -->
<redxml format="1">
  <custom>
    <gwint_card_definitions_final>
      <card id="recruiting_sergeant" title="Recruiting Sergeant" short_name="Sergeant" power="3" copies="2">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_MELEE"/></type_flags>
        <effect>Shuffle(Copy(Choose(OWN_BOARD &amp; PLAIN)) * 3)</effect>
        <text>Recruit: shuffles three copies of a non-hero on its side into its player's deck.</text>
      </card>
      <card id="dream_reader" title="Dream Reader" short_name="Dreamer" power="1">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_RANGED"/></type_flags>
        <effect>Give(Copy(Random(OPPONENT_DECK &amp; UNIT) * 2))</effect>
        <text>Dream: copies two random units of the opposing deck into the hand.</text>
      </card>
      <card id="doppler" title="Doppler" power="2" copies="2">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_MELEE"/></type_flags>
        <effect>Summon(Else(Copy(Random(OPPONENT_DECK &amp; UNIT)), Create("straw_man")))</effect>
        <text>Mimic: summons a copy of a random unit of the opposing deck, or else a Straw Man.</text>
      </card>
      <card id="hall_of_mirrors" title="Hall of Mirrors" short_name="Mirrors">
        <type_flags><flag name="TYPE_SPELL"/></type_flags>
        <effect>Give(Copy(OWN_BOARD &amp; PLAIN))</effect>
        <text>Reflect: copies every non-hero unit on its player's side into the hand.</text>
      </card>
      <card id="crooked_quartermaster" title="Crooked Quartermaster" short_name="Crook" power="4">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_SIEGE"/></type_flags>
        <effect>Shuffle(Create("straw_man"), OPPONENT) * 3</effect>
        <text>Swindle: shuffles three Straw Men into the opposing deck.</text>
      </card>
      <!-- With no copies, it is a token: only another card can bring it into play. -->
      <card id="straw_man" title="Straw Man" short_name="Straw" power="1" copies="0">
        <type_flags><flag name="TYPE_CREATURE"/><flag name="TYPE_MELEE"/></type_flags>
      </card>
    </gwint_card_definitions_final>
  </custom>
</redxml>
