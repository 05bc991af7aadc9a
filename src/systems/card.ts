/** A text that the player must see. A display shows the card over the board until the player closes it. */
export interface Card {
  readonly title: string;
  /** Each line is a paragraph. */
  readonly text: string;
  /** Commands to choose from. The player can also close the card, so offer these in the view too. */
  readonly choices?: readonly CardChoice[];
}

/** One of the buttons of a card. */
export interface CardChoice {
  readonly label: string;
  readonly command: string;
  /** A second, quieter line. */
  readonly note?: string;
}

/** The event of `step.showCard`, and of a level's story. */
export interface CardEvent extends Card {
  readonly type: 'cardShown';
}
