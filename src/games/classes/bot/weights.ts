/**
 * The bot's judgement. Costs are in lives: losing the party's best hero costs 1.
 * The figures were compared on 300 dungeons from the generator of the soak test, with parties of every size.
 */
export const WEIGHTS = {
  /** Spending an action. It keeps the bot from dawdling when nothing threatens. */
  action: 0.005,
  /** An assault is not weighed if it takes this many times the actions of the quickest. */
  slack: 1.5,
  /** A danger below this is not worth a precaution. */
  trifle: 0.04,
  /** Extra for each action before the first blow, so that the bot sticks to one of two equal plans. */
  leadIn: 0.001,
  /** Spending a piece of ammunition. */
  shot: 0.001,
  /** Drinking a potion, for each point of health that it could have restored but does not. */
  wastedHealing: 0.01,
  /** Drinking a resistance potion, which a later room may need more. */
  ward: 0.05,
  /** A wound costs its share of the hero's health, potions and this much more. */
  healthCushion: 4,
  /** How much health a point of healing in the pack counts for. */
  potionReserve: 0.25,
  /** The chance of a death, beyond the wounds that bring it about. */
  death: 0.7,
  /** How often a wandering enemy is reckoned to be next to a hero. */
  wandering: 0.2,
  /** An enemy or nest that spawns, for each spawn a round. */
  spawn: 0.3,
  /** The armour that an unseen enemy is reckoned to have. */
  usualArmor: 4,
  /** How much better a weapon is for needing no walk. */
  range: 1.3,
  /** How much a point of armour adds to a hero's power. */
  armorPower: 0.2,
  /** Between fights a potion is drunk if this share of it takes effect, */
  restingDose: 0.7,
  /** or else if health is below this share. */
  lowHealth: 0.6,

  // For effects. These were set by judgement, and tried on the campaign template and the crypt.
  /** Using up a potion with effects, which a later room may need more. */
  brew: 0.15,
  /** A boost that leaves more actions to spare than this needs no hurry. */
  leisure: 6,
  /** Touching what spawns, changes or teleports, in points of health. */
  alarm: 2,
  /** Each point of health that a foe gives its allies in a round, or takes by an aura. */
  meddling: 0.06,
  /** Between fights poison is cured if it has this much harm left to do, */
  worthCuring: 2,
  /** and a stun is waited out if it has at most so many turns left. */
  longestStun: 9,
};
