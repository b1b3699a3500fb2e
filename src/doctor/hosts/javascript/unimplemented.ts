// domino's classes take this function for good as they load, so it has to be replaced before they do.
import utils from '@mixmark-io/domino/lib/utils.js';
import { standIn } from './stand-ins.ts';

utils.nyi = () => standIn('', () => {});
