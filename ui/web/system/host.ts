// What the program imports for its pictures and texts; see app/web/host.h.

import { contextOf, make } from "../dom";
import { type Files, normalise } from "./files";
import type { Memory } from "./memory";
import { Block, drawLine, measureLine } from "./text";

type Imports = Record<string, (...parameters: never[]) => unknown>;

export function viewImage(
  memory: Memory,
  pixels: number,
  width: number,
  height: number,
): ImageData {
  return new ImageData(
    new Uint8ClampedArray(memory.bytes(pixels).buffer, pixels, 4 * width * height),
    width,
    height,
  );
}

function newContext(width: number, height: number): CanvasRenderingContext2D {
  return contextOf(Object.assign(make("canvas"), { width, height }), { willReadFrequently: true });
}

export function makeTextImports(memory: Memory): Imports {
  let block: Block | undefined;
  return {
    layOutText(
      text: number,
      size: number,
      isBold: number,
      width: number,
      mostLines: number,
      isCentred: number,
      extent: number,
    ): void {
      block = new Block(memory.read(text), size, isBold !== 0, width, mostLines, isCentred !== 0);
      memory.view.setInt32(extent, block.width, true);
      memory.view.setInt32(extent + 4, block.height, true);
    },
    copyText(mask: number, stride: number, margin: number): void {
      block?.copy(memory.bytes(mask, stride * block.height), stride, margin);
    },
    measureLine: (text: number, size: number, isBold: number): number =>
      measureLine(memory.read(text), size, isBold !== 0),
    drawLine(
      text: number,
      size: number,
      isBold: number,
      x: number,
      y: number,
      mask: number,
      stride: number,
      height: number,
    ): void {
      drawLine(
        memory.read(text),
        size,
        isBold !== 0,
        x,
        y,
        memory.bytes(mask, stride * height),
        stride,
      );
    },
    decode(address: number, count: number, encoding: number, length: number): number {
      const bytes = memory.bytes(address, count);
      // The program's "UTF-16" goes by the byte order mark, and the browser's does not.
      const name =
        memory.read(encoding) +
        (memory.read(encoding) === "UTF-16" && bytes[0] === 0xfe ? "BE" : "");
      try {
        return memory.write(new TextDecoder(name, { fatal: true }).decode(bytes), length);
      } catch {
        return 0;
      }
    },
  };
}

export function makePictureImports(files: Files, memory: Memory): Imports {
  const find = (path: number): ImageBitmap | undefined =>
    files.find(normalise(memory.read(path)))?.picture;
  return {
    measurePicture(path: number, size: number): void {
      const picture = find(path);
      memory.view.setInt32(size, picture?.width ?? 0, true);
      memory.view.setInt32(size + 4, picture?.height ?? 0, true);
    },
    readPicture(path: number, pixels: number, width: number, height: number): void {
      const picture = find(path);
      const context = newContext(width, height);
      if (picture) context.drawImage(picture, 0, 0, width, height);
      memory.bytes(pixels).set(context.getImageData(0, 0, width, height).data);
    },
    encodePicture(pixels: number, width: number, height: number): number {
      const context = newContext(width, height);
      context.putImageData(viewImage(memory, pixels, width, height), 0, 0);
      return memory.write(context.canvas.toDataURL().replace(/^[^,]*,/, ""));
    },
  };
}

/** Undefined if it is no picture. Its colours are the file's own, as on the desktop. */
export async function decodePicture(file: Blob): Promise<ImageBitmap | undefined> {
  return createImageBitmap(file, { colorSpaceConversion: "none", premultiplyAlpha: "none" }).catch(
    () => undefined,
  );
}
