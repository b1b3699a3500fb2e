// The package declares its types under its former name.
declare module '@mixmark-io/domino' {
  const domino: {
    createDocument: (html: string, force: boolean) => Document;
    impl: Record<string, { prototype: object }>;
  };
  export default domino;
}

declare module '@mixmark-io/domino/lib/utils.js' {
  const utils: { nyi: () => unknown };
  export default utils;
}
