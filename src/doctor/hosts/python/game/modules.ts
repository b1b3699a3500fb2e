import blame from './blame.py?raw';
import gameWorld from './game_world.py?raw';
import games from './games.py?raw';
import layout from './layout.py?raw';
import machine from './machine.py?raw';
import nineCells from './nine_cells.py?raw';
import pools from './pools.py?raw';
import pygameModules from './pygame_modules.py?raw';
import pygameRect from './pygame_rect.py?raw';
import pygameSurface from './pygame_surface.py?raw';
import pygameWindow from './pygame_window.py?raw';
import reachable from './reachable.py?raw';
import rest from './rest.py?raw';
import rewriting from './rewriting.py?raw';
import session from './session.py?raw';
import shortcuts from './shortcuts.py?raw';
import sideEffects from './side_effects.py?raw';
import smallModules from './small_modules.py?raw';
import starts from './starts.py?raw';
import surroundings from './surroundings.py?raw';
import tkCanvas from './tk_canvas.py?raw';
import tkControls from './tk_controls.py?raw';
import tkDesk from './tk_desk.py?raw';
import tkGrids from './tk_grids.py?raw';
import tkModules from './tk_modules.py?raw';
import tkWidgets from './tk_widgets.py?raw';
import variables from './variables.py?raw';

/** Each needs only those before it, and the modules of the folder above. */
export const GAME_MODULES: Record<string, string> = {
  blame,
  starts,
  rewriting,
  reachable,
  nine_cells: nineCells,
  variables,
  session,
  surroundings,
  side_effects: sideEffects,
  shortcuts,
  machine,
  small_modules: smallModules,
  pools,
  layout,
  tk_grids: tkGrids,
  tk_desk: tkDesk,
  tk_widgets: tkWidgets,
  tk_controls: tkControls,
  tk_canvas: tkCanvas,
  tk_modules: tkModules,
  pygame_rect: pygameRect,
  pygame_surface: pygameSurface,
  rest,
  pygame_window: pygameWindow,
  pygame_modules: pygameModules,
  game_world: gameWorld,
  games,
};
