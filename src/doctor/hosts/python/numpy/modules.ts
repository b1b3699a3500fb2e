import arithmetic from './np_arithmetic.py?raw';
import array from './np_array.py?raw';
import creation from './np_creation.py?raw';
import dtypes from './np_dtypes.py?raw';
import indexing from './np_indexing.py?raw';
import layout from './np_layout.py?raw';
import methods from './np_methods.py?raw';
import nditer from './np_nditer.py?raw';
import operators from './np_operators.py?raw';
import printing from './np_printing.py?raw';
import random from './np_random.py?raw';
import reductions from './np_reductions.py?raw';
import refusal from './np_refusal.py?raw';
import scalars from './np_scalars.py?raw';
import searching from './np_searching.py?raw';
import shaping from './np_shaping.py?raw';
import numpy from './numpy.py?raw';

/** Each needs only those before it. `np_operators` and `np_methods` complete the classes as they load. */
export const NUMPY_MODULES: Record<string, string> = {
  np_refusal: refusal,
  np_scalars: scalars,
  np_dtypes: dtypes,
  np_layout: layout,
  np_array: array,
  np_arithmetic: arithmetic,
  np_searching: searching,
  np_indexing: indexing,
  np_reductions: reductions,
  np_operators: operators,
  np_creation: creation,
  np_shaping: shaping,
  np_printing: printing,
  np_random: random,
  np_methods: methods,
  np_nditer: nditer,
  numpy,
};
