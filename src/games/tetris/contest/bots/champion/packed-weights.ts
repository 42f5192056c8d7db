const WEIGHT_BYTES = Int16Array.BYTES_PER_ELEMENT;

/** A network's weights as text: two bytes each, the high one first, in base64. */
export function packWeights(weights: Int16Array): string {
  const view = new DataView(new ArrayBuffer(weights.byteLength));
  weights.forEach((weight, index) => view.setInt16(index * WEIGHT_BYTES, weight));
  return btoa(String.fromCharCode(...new Uint8Array(view.buffer)));
}

export function unpackWeights(text: string): Int16Array {
  const bytes = Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
  const view = new DataView(bytes.buffer);
  return new Int16Array(bytes.length / WEIGHT_BYTES).map((_, index) =>
    view.getInt16(index * WEIGHT_BYTES),
  );
}
