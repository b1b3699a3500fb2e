import { resolve } from 'node:path';
import type { ViteUserConfig } from 'astro';
import { build } from 'esbuild';

type Plugin = NonNullable<ViteUserConfig['plugins']>[number];

/**
 * Makes `import text from './file.ts?bundled'` give that file and its imports as one classic script.
 * The sandbox may load nothing, so its code has to be handed in as text.
 */
export function bundledImports(onModule: (path: string) => void): Plugin {
  return {
    name: 'bundled-imports',
    enforce: 'pre',
    async load(id, options) {
      if (!id.endsWith('?bundled')) return null;
      // No sandbox opens while a page is being drawn.
      if (options?.ssr) return "export default ''";
      const entryPoints = [id.slice(0, -'?bundled'.length)];
      const { outputFiles, metafile } = await build({
        entryPoints,
        bundle: true,
        write: false,
        metafile: true,
        minifyWhitespace: true,
        // The doctor carries whole libraries. Cells show the engine's functions by name, so theirs stay.
        minifyIdentifiers: id.includes('/src/doctor/'),
        target: 'es2022',
        // What is imported with `?raw`: Python, and Vue's build for a page.
        loader: { '.py': 'text', '.global.prod.js': 'text' },
        // Pyodide's module asks where it is, and for Node's modules when it is there.
        define: { 'import.meta.url': 'location.href' },
        external: ['node:*', 'ws'],
      });
      for (const path of Object.keys(metafile.inputs)) onModule(resolve(path));
      return `export default ${JSON.stringify(outputFiles[0]!.text)}`;
    },
  };
}
