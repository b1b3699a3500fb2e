export const MOST_BYTES = 200 * 1024;
export const MOST_BYTES_TO_SIFT = 20 * 1024 * 1024;
export const MOST_FILES = 200;
export const MOST_MINUTES = 10;
/** Boards with more empty cells than this take most of the time, so a cause is offered before them. */
export const QUICK = 6;
/** How often a position is tried on a program that uses random numbers. */
export const TRIES = 4;
/** An opening that is drawn by lot takes no time, and a slip in the draw may show only rarely. */
export const TRIES_TO_OPEN = 100;
/** How often a game is started, to see whether it draws lots for who begins. */
export const TRIES_TO_BEGIN = 50;
/** A top-level statement that takes more steps than this is a game loop, and is left out. */
export const STEPS_TO_START = 100_000;

/** The steps after which a call counts as a hang: far more than the slowest sound search needs. */
export const patienceFor = ({ nodes }: { nodes: number }): number => 20_000_000 + 20_000 * nodes;
/** While a way of calling is only being tried, on boards with up to five empty cells. */
export const STEPS_TO_PROBE = 400_000;
/** Enough to see a search begin, and to record the whole of one for the stepper. */
export const STEPS_TO_WATCH = 40_000;
export const STEPS_TO_TRACE = 3_000_000;

/** For one action in a program's own game: several times what a plain search of the empty board takes. */
export const STEPS_TO_PLAY = 400_000_000;
/** How many of a folder's pages or files are started, in search of a game. */
export const MOST_STARTS = 5;
/** How many ways of starting a game are played through, and how many rounds may go on finding them. */
export const MOST_SEATS = 4;
export const ROUNDS_TO_SIT = 500;
/** The choices in its menus that may lead to one game. */
export const MOST_CHOICES = 7;
