// The types that the board's scripts share.

type BoardRow = Api["BoardRow"];
type BoardList = Api["BoardList"];
type BoardHead = Api["BoardHead"];
type BoardFinding = Api["BoardFinding"];
type BoardNames = Record<string, Api["BoardCard"]>;
type Mark = Api["Mark"];

/** A mark with the list that it is about on this board, if that list is there. */
type PlacedMark = { mark: Mark; row: BoardRow; list: BoardList | null };
/** One card in a list. `tick` is what a mark holds when it is ticked off. */
type CardLine = { tick: string; name: string; shown: string; copies: number; isFaulty: boolean };
type ListPart = { kind: string; title: string; copies: number; lines: CardLine[] };

/** The head judge's buttons. */
interface BoardExtras {
  rowExtras?: (row: BoardRow) => Child;
  listExtras?: (row: BoardRow, list: BoardList) => Child;
  findingExtras?: (row: BoardRow, list: BoardList, finding: BoardFinding) => Child;
}

/** What differs between the offline file and the desk. */
interface BoardHost {
  /** At the desk a path names one list for good. In a file it may name another on the next day. */
  isDesk: boolean;
  /** Keeps marks that were made or loaded in this page. */
  keep: (marks: Mark[]) => void;
  /** Where this browser keeps who is judging. */
  judgeKey: string;
  /** Further buttons for the dialog of marks. */
  tools?: () => Child;
}

interface BoardReply {
  cursor: string;
  whole: boolean;
  head: BoardHead;
  rows: BoardRow[];
  names: BoardNames;
  gone: string[];
  marks: Mark[];
  generation: number;
}

interface BoardState {
  host: BoardHost;
  extras: BoardExtras;
  head: BoardHead | null;
  rows: Map<string, BoardRow>;
  names: BoardNames;
  marks: Map<string, Mark>;
  /** Who is judging in this browser. */
  judge: { device: string; name: string; round: number | null };
  view: { query: string; filter: string; order: string };
  /** The keys of the open rows. */
  open: Set<string>;
  /** Whether the browser has refused to store something. */
  isForgetful: boolean;
  /** At the desk: why it could not be reached, how many marks wait, and the marks that it refused. */
  trouble: string | null;
  unsent: number;
  refused: { mark: Mark; reason: string }[];
}
