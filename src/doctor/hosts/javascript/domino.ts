// domino's DOM. What it has not implemented, such as a canvas's context, gives a stand-in.
import './unimplemented.ts';

export { default as domino } from '@mixmark-io/domino';
