/** The build imports these files as their text. */
declare module "*.css" {
  const text: string;
  export default text;
}

/** The parts of gifenc that we use. It ships no types. */
declare module "gifenc" {
  type Pixels = Uint8Array | Uint8ClampedArray;
  export function quantize(rgba: Pixels, colours: number): number[][];
  export function applyPalette(rgba: Pixels, palette: number[][]): Uint8Array;
  export function GIFEncoder(): {
    writeFrame(indexes: Uint8Array, width: number, height: number, options: object): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}
