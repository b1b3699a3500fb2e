import { expect, test } from 'vitest';
import { javascriptHost } from '../../src/doctor/hosts/javascript/host.ts';
import { joinFiles } from '../../src/doctor/intake/files.ts';
import { callGraphOf } from '../../src/doctor/reading/call-graph.ts';

/** Each game below marks the cell that is clicked, and then the first empty one, which this finds. */
const SEARCH = `function minimax(cells, at = 0) { return cells[at] ? minimax(cells, at + 1) : at; }
function played(cells, at) {
  const next = cells.with(at, 'X');
  return next.with(minimax(next), 'O');
}
const EMPTY = Array(9).fill('');`;
const BUTTONS = '<p>{cells.map((cell, at) => <b onClick={() => play(at)}>{cell}</b>)}</p>';
const PAGE = '<div id="app"></div>';

const GAMES = {
  'Redux Toolkit': {
    'main.jsx': `import { configureStore, createSlice } from '@reduxjs/toolkit';
import { Provider, useDispatch, useSelector } from 'react-redux';
${SEARCH}
const { reducer, actions } = createSlice({
  name: 'game',
  initialState: { cells: EMPTY },
  reducers: { move(state, { payload }) { state.cells = played([...state.cells], payload); } },
});
function Game() {
  const [cells, dispatch] = [useSelector((state) => state.cells), useDispatch()];
  const play = (at) => dispatch(actions.move(at));
  return ${BUTTONS};
}
ReactDOM.render(<Provider store={configureStore({ reducer })}><Game /></Provider>, document.body);`,
  },
  'Redux, with connect, a thunk and an Immutable list': {
    'main.jsx': `import { List } from 'immutable';
import { applyMiddleware, createStore } from 'redux';
import { connect, Provider } from 'react-redux';
import thunk from 'redux-thunk';
${SEARCH}
const store = createStore((cells = List(EMPTY), action) => action.cells ?? cells, applyMiddleware(thunk));
const move = (at) => (dispatch, getState) =>
  dispatch({ type: 'move', cells: List(played(getState().toArray(), at)) });
const Game = connect((cells) => ({ cells }), { play: move })(({ cells, play }) => ${BUTTONS});
ReactDOM.render(<Provider store={store}><Game /></Provider>, document.body);`,
  },
  zustand: {
    'main.jsx': `import { create } from 'zustand';
import { persist } from 'zustand/middleware';
${SEARCH}
const useGame = create()(persist((set) => ({
  cells: EMPTY,
  play: (at) => set(({ cells }) => ({ cells: played(cells, at) })),
}), { name: 'game' }));
function Game() {
  const [cells, { play }] = [useGame((state) => state.cells), useGame()];
  return ${BUTTONS};
}
ReactDOM.render(<Game />, document.body);`,
  },
  'zustand with combine and Immer': {
    'main.jsx': `import { create } from 'zustand';
import { combine } from 'zustand/middleware';
import { immer } from 'zustand/middleware/immer';
${SEARCH}
const useGame = create(immer(combine({ cells: EMPTY }, (set) => ({
  play: (at) => set((draft) => { draft.cells = played([...draft.cells], at); }),
}))));
function Game() {
  const { cells, play } = useGame();
  return ${BUTTONS};
}
ReactDOM.render(<Game />, document.body);`,
  },
  'Vue 2 on a page': {
    'index.html': `<p id="app"><b v-for="(cell, at) in cells" :style="'top: 0'" @click="play(at)">{{ cell }}</b></p>
<script>${SEARCH}
new Vue({ el: '#app', data: { cells: EMPTY }, methods: { play(at) { this.cells = played(this.cells, at); } } });
</script>`,
  },
  'Vue 2 in single files': {
    'index.html': PAGE,
    'main.js': `import Vue from 'vue';
import Game from './Game.vue';
new Vue({ render: (h) => h(Game) }).$mount('#app');`,
    'Cell.vue': `<template><b @click="$emit('pick')">{{ mark }}</b></template>
<script>export default { props: ['mark'] };</script>`,
    'Game.vue': `<template><p><cell v-for="(mark, at) in cells" :mark="mark" @pick="play(at)" /></p></template>
<script>
import Cell from './Cell.vue';
${SEARCH}
export default {
  components: { Cell },
  data: () => ({ cells: EMPTY }),
  methods: { play(at) { this.cells = played(this.cells, at); } },
};
</script>`,
  },
  'Vue 3 with script setup, and no application round it': {
    'GameCell.vue': `<script setup lang="ts">
interface Props {
  mark: string;
  blank?: string;
}
const props = withDefaults(defineProps<Props>(), { blank: '' });
const emit = defineEmits<{ click: [] }>();
</script>
<template><b @click="emit('click')">{{ mark || props.blank }}</b></template>`,
    'Game.vue': `<script setup lang="ts">
import { ref, type Ref } from 'vue';
import GameCell from './GameCell.vue';
${SEARCH}
const cells: Ref<string[]> = ref(EMPTY);
const play = (at: number) => (cells.value = played(cells.value, at));
</script>
<template><p><game-cell v-for="(mark, at) in cells" :mark="mark" @click="play(at)" /></p></template>`,
  },
};

test.each(Object.entries(GAMES))(
  'a game made with %s takes clicks, and starts afresh each time',
  (_, texts) => {
    const program = javascriptHost.read(
      joinFiles(Object.entries(texts).map(([name, text]) => ({ name, text }))),
    );
    const [game] = program.games(
      callGraphOf(program.outline).definitions.filter(({ name }) => name === 'minimax'),
    );
    const after = (actions) => game({ actions, seed: 1, steps: 1e7, untilSearch: false });
    const [cells] = after([]).grids;
    function shownAfter(...places) {
      const { boards, programError, searched } = after(places.map((at) => ({ click: cells[at] })));
      const [, frames] = Object.entries(boards).find(([name]) => name.endsWith('words'));
      return [
        frames
          .at(-1)
          .map((cell) => cell || '.')
          .join(''),
        searched,
        programError,
      ];
    }
    expect(shownAfter(4, 8)).toEqual(['OO..X...X', true, undefined]);
    expect(shownAfter(0)).toEqual(['XO.......', true, undefined]);
  },
);

test.each([
  [
    'a radio with its own handler',
    '<Group name="level"><Radio value={9} onChange={(e) => set(e.target.name + e.target.value)}>Pick</Radio></Group>',
    '"level9"',
  ],
  [
    'a group that hands over an event',
    '<Group onChange={({ target }) => set(target.value)}><Radio value="a" label="Other" /><Radio value="b" label="Pick" /></Group>',
    '"b"',
  ],
  [
    'a group that hands over both',
    '<Group onChange={(_, value) => set(value)}><Item value={1}>Other</Item><Item value={2}>Pick</Item></Group>',
    '2',
  ],
  [
    'a list that hands over the value',
    '<Group onValueChange={set}><Item value={1}>Other</Item><Item value={2}>Pick</Item></Group>',
    '2',
  ],
  [
    'a switch',
    '<Item checked={false} label="Pick" onChange={(event) => set(event.target.checked)} />',
    'true',
  ],
])('%s, from a package that is not here, can be chosen', (_, control, chosen) => {
  const program = javascriptHost.read(`import { Group, Item, Radio } from 'some-kit';
${SEARCH}
function Game() {
  const [value, set] = React.useState(null);
  return <main>${control}<button onClick={() => minimax(EMPTY)}>{JSON.stringify(value)}</button></main>;
}
ReactDOM.render(<Game />, document.body);`);
  const [game] = program.games(
    callGraphOf(program.outline).definitions.filter(({ name }) => name === 'minimax'),
  );
  const after = (actions) => game({ actions, seed: 1, steps: 1e7, untilSearch: false }).controls;
  const { click } = after([]).find(({ label }) => label === 'Pick');
  expect(after([{ click }]).at(-1).label).toBe(chosen);
});
