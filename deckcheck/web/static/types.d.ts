// The types that the scripts share. Those of the API are generated from its description, by scripts/check_scripts.py.

type Api = import("../../../build/api").components["schemas"];
type DeckView = Api["DeckView"];
type Tile = Api["Tile"];
type FoundCard = Api["FoundCard"];
type SentFile = Api["SentFile"];
type Section = Api["ViewSection"]["section"];
type Edit = NonNullable<Api["EditBody"]["edit"]>;

type Child = Node | string | number | false | null | undefined | Child[];
type Attributes = Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>;
type Query = Record<string, string | number | boolean | null | undefined | string[]>;

/** A format and a date that outrank those in the deck's text. */
type Rules = { format?: string; date?: string };
/** What is sent to the server. It is never changed, so that two can be compared by identity. */
type Deck = Rules & { content: string | SentFile; part?: number };
/** A file in the folder of decks, as it was read or last saved. */
type FileOnDisk = Api["DeckFile"];

/** A deck in the browser's library. With `file`, it is a file's unsaved changes. */
interface KeptDeck extends Rules {
  version: 1;
  id: string;
  name: string;
  text: string;
  updated: string;
  pending?: Edit[];
  left_out?: string[];
  file?: FileOnDisk;
}

interface Step {
  deck: Deck;
  view: DeckView | null;
}

interface State {
  deck: Deck;
  view: DeckView | null;
  /** The deck that `view` or `failure` is about. It lags behind `deck` until the server has answered. */
  viewed: Deck | null;
  failure: string | null;
  /** Edits that the server has yet to make. */
  pending: Edit[];
  isUnreachable: boolean;
  undo: Step[];
  redo: Step[];
  /** What a rewritten text no longer says. */
  leftOut: string[];
  /** In the builder: where the deck is kept, the card under the pointer, and the open tab. */
  id: string | null;
  file: FileOnDisk | null;
  previewed: FoundCard | null;
  tab: string;
  /** The passcodes of the cards that are owned, a line for each copy. */
  collection: string | null;
  /** On an event's page: the event, the player's entry, and which of their decks is in the checker, from 1. */
  event: Api["EventInfo"] | null;
  entry: Api["OwnEntry"] | null;
  slot: number | null;
}

/** What the server writes into a page for `lib/words.js`. */
type PageWords = { language: string; messages: Record<string, string[]>; forms: number[] };
